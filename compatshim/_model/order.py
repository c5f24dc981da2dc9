"""The order in which patches stack on one symbol. It never depends on when they were turned on."""

from __future__ import annotations

import fnmatch
from collections.abc import Mapping

from .._errors import PatchError
from .catalogue import Entry, declarations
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


class Sharing:
    """Which patches of a catalogue change each symbol."""

    def __init__(self, catalogue: Mapping[str, Entry]) -> None:
        self._catalogue, self._patches = catalogue, declarations(catalogue.values())
        self._by_symbol: dict[str, set[str]] = {}
        for key, patch in self._patches.items():
            for symbol in patch.symbols:
                self._by_symbol.setdefault(symbol, set()).add(key)
        self._globs = [symbol for symbol in self._by_symbol if "*" in symbol]

    def stack_on(self, symbol: str) -> list[str]:
        """Their ids, lowest first."""
        alike = fnmatch.filter(self._by_symbol, symbol)
        alike += [each for each in self._globs if fnmatch.fnmatch(symbol, each)]
        ids = {key for each in alike for key in self._by_symbol[each]}
        return sorted(ids, key=lambda key: rank_of(self._catalogue[key], self._patches[key], self._catalogue))
