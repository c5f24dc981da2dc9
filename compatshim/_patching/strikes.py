"""Counts the times that each bug has struck in this process."""

from __future__ import annotations

import os
from _thread import RLock
from collections.abc import Callable
from typing import NamedTuple

from .._callers import users_line
from .._model.declaration import Patch
from . import journal
from .scopes import Scope, note_strike

STRUCK, POSSIBLE, DEPENDENCIES = "struck", "possible", "dependencies"
MOST_PLACES = 5


def group_of(patch: Patch) -> str:
    """The group in which a patch's strikes are reported."""
    return DEPENDENCIES if patch.for_dependencies else POSSIBLE if patch.cannot_tell else STRUCK


class Strike(NamedTuple):
    """What `strikes()` says about one bug."""

    id: str
    count: int  # type: ignore[assignment]
    """The times that the patched code met it. One call of yours may do so many times."""
    where: list[str]
    """The first few distinct lines of your own code that led there, as "job.py:37"."""
    group: str
    """One of "struck", "possible" (its fix can't tell) and "dependencies"."""


class Owner(NamedTuple):
    """The patch that a `Bug` belongs to."""

    id: str
    group: str
    tell: Callable[[BaseException | None], None] | None
    """Set while the patch only watches."""


class Bug:
    """How a fix says that its bug has struck. In any module of a patch's folder: `BUG = Bug(__name__)`."""

    def __init__(self, module: str) -> None:
        self._module = module

    @property
    def patch_id(self) -> str:
        """Empty for a fix that was imported, but never applied."""
        owner = STRIKES.owner_of(self._module)
        return "" if owner is None else owner.id

    @property
    def is_cured(self) -> bool:
        """False while an opt-in patch that speaks is off. Its fix then runs only to watch, and must change nothing."""
        owner = STRIKES.owner_of(self._module)
        return owner is None or owner.tell is None

    def strikes(self, error: BaseException | None = None) -> None:
        """Call it where, for these arguments and this object, upstream's code would crash or give another result.

        While the patch only watches, this also warns once, or adds a note to `error`, that names the patch.
        """
        if (owner := STRIKES.owner_of(self._module)) is not None:
            STRIKES.note(owner)
            note_strike(owner.id)
            if owner.tell is not None:
                owner.tell(error)

    def scope(self, paused: bool = False) -> Scope:
        """For a `with` block, in this thread. Its `has_struck` says whether the bug struck within it.

        paused: the patch's wrappers pass calls straight on, so that the library has its bug for that long.
        """
        return Scope(self.patch_id, paused)

    # A tracing compiler then makes this call once, as it compiles, and leaves it out of the graph.
    strikes._dynamo_marked_constant = True  # type: ignore[attr-defined]


class StrikeLog:
    """Holds one record for each patch, so its size doesn't depend on the length of the run. There is one, STRIKES."""

    def __init__(self) -> None:
        self._owners: dict[str, Owner] = {}
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget all strikes, as a forked child does."""
        self._lock = RLock()
        self._records: dict[str, Strike] = {}

    def expect(self, module: str, owner: Owner) -> None:
        """Credit the strikes from the package `module` to this patch."""
        self._owners[module] = owner

    def owner_of(self, module: str) -> Owner | None:
        """None for a fix that was imported, but never applied."""
        while module and module not in self._owners:
            module = module.rpartition(".")[0]
        return self._owners.get(module)

    def note(self, owner: Owner) -> None:
        """Count one strike."""
        patch_id, group, tell = owner
        seen, is_audited = self._records.get(patch_id), journal.audit_folder() is not None
        line = users_line() if is_audited or seen is None or len(seen.where) < MOST_PLACES else None
        with self._lock:
            _, count, where, _ = self._records.get(patch_id) or (patch_id, 0, [], group)
            if line and line not in where and len(where) < MOST_PLACES:
                where = [*where, line]
            self._records[patch_id] = Strike(patch_id, count + 1, where, group)
        if is_audited:
            journal.JOURNAL.tally(journal.Event(journal.UNCURED if tell else journal.STRUCK, patch_id, line))

    def records(self) -> list[Strike]:
        """Copies, sorted by id."""
        with self._lock:
            return [each._replace(where=list(each.where)) for each in sorted(self._records.values())]


STRIKES = StrikeLog()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=STRIKES.start_afresh)
