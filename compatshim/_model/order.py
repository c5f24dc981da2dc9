"""The order in which patches stack on one symbol. It never depends on when they were turned on."""

from __future__ import annotations

from collections.abc import Mapping
from fnmatch import fnmatchcase

from .._errors import PatchError
from .catalogue import Entry
from .declaration import Patch

Rank = tuple[tuple[bool, str], ...]


def rank_of(entry: Entry, patch: Patch, catalogue: Mapping[str, Entry], followers: tuple[str, ...] = ()) -> Rank:
    """A lower rank lies nearer to the library's own code.

    Ours come before a team's, and each by id. A patch that follows others comes straight after the last of them.
    """
    if entry.id in followers:
        raise PatchError(f"{entry.id} follows itself, by way of {', '.join(followers)}")
    own = ((entry.package != "compatshim.patches", entry.id),)
    followed = [catalogue[key] for key in patch.follows if key in catalogue]
    below = (rank_of(each, each.load_declaration(), catalogue, (*followers, entry.id)) for each in followed)
    return max([own, *(rank + own for rank in below)])


def stacks_of(patch: Patch, patches: Mapping[str, Patch], catalogue: Mapping[str, Entry]) -> dict[str, list[str]]:
    """For each of a patch's symbols: the ids of those among `patches` that change it, lowest first."""

    def changes(other: Patch, symbol: str) -> bool:
        return any(fnmatchcase(each, symbol) or fnmatchcase(symbol, each) for each in other.symbols)

    def rank(key: str) -> Rank:
        return rank_of(catalogue[key], patches[key], catalogue)

    return {each: sorted((key for key in patches if changes(patches[key], each)), key=rank) for each in patch.symbols}
