"""Keeps a saved object from being used without a patch that it needs.

Users' files refer to `compatshim.needs.require`, so that name must stay.
"""

from __future__ import annotations

import copy
import gc
from collections import defaultdict
from contextvars import ContextVar
from typing import Any, ClassVar, TypeVar

from ._callers import users_line
from ._errors import PatchError, warn_once
from ._model.catalogue import entries
from ._model.gates import NOT_NEEDED, judge
from ._model.selection import Selection
from ._patching.batches import findings
from ._patching.journal import JOURNAL, NEEDED, TRAINED_WITH_BUG, Event, audit_folder
from ._runtime.progress import predict_status
from ._runtime.runtime import RUNTIME
from ._startup import Flags

WEIGHTS_KEY = "needs compatshim turned on (COMPATSHIM=on), with its patch "
"""With an id, the name of an extra entry in the `state_dict()` of a network that needs that patch."""
T = TypeVar("T")
_is_dropping: ContextVar[bool] = ContextVar("is_dropping", default=False)


class Need(str):
    """A patch's id that can be unpickled only where that patch is on."""

    ever_made: ClassVar[set[str]] = set()

    def __init__(self, patch_id: str) -> None:
        self.ever_made.add(patch_id)
        if audit_folder():
            from ._runtime.written_files import watch_writes

            watch_writes()

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        JOURNAL.tally(Event(NEEDED, str(self), None))
        return require, (str(self),)

    def __copy__(self) -> Need:
        return self

    def __deepcopy__(self, memo: object) -> str:
        return str(self) if _is_dropping.get() else self


def without_needs(value: T) -> T:
    """A deep copy whose needs are plain ids, for a file that refuses in another way."""
    token = _is_dropping.set(True)
    try:
        return copy.deepcopy(value)
    finally:
        _is_dropping.reset(token)


def require(patch_id: str) -> Need:
    """Raise PatchError unless the patch is on, or the installed release is free of its bug. It turns nothing on."""
    if (problem := _why_missing(patch_id)) is not None:
        raise PatchError(
            f"This was fitted with compatshim's patch {patch_id}, and gives wrong results without it. {problem}"
        )
    return Need(patch_id)


def is_enabled_by_id(patch_id: str) -> bool:
    """Whether `enable=` or COMPATSHIM_ENABLE names it in full. That vouches for files that have no record."""
    selection = RUNTIME.selection
    return selection is not None and patch_id in (*selection.enabled_by_id, *selection.flags.enable)


def report_trained_with_bug(patch_id: str) -> None:
    """Say once, and to an audit, that the patch is on, but leaves an object as it was fitted."""
    if audit_folder():
        JOURNAL.tally(Event(TRAINED_WITH_BUG, patch_id, users_line()))
    warn_once(f"this was trained or fitted without the patch {patch_id}, so it keeps the bug. Retrain it")


def _why_missing(patch_id: str) -> str | None:
    progress = RUNTIME.progress.get(patch_id)
    if progress is not None and progress.state == "pending" and progress.has_changed() and not progress.only_notices:
        return None
    selection = RUNTIME.selection or Selection(Flags(), {})
    if (entry := entries(selection.flags.catalogues).get(patch_id)) is None:
        return "There is no such patch here: upgrade compatshim, or install the catalogue that has it."
    _, state, reason = progress.status(selection) if progress else predict_status(selection, entry)
    if state in ("applied", "pending", "not-needed"):
        return None
    if state != "off":
        return f"It can't be applied here: {reason}"
    patch = entry.load_declaration()
    if judge(patch.gates).outcome == NOT_NEEDED:
        return None
    call = "compatshim.apply()" if patch.default else f'compatshim.apply(enable="{patch_id}")'
    return (
        f"The patch is off here ({reason}). Call {call} first, or set COMPATSHIM=on. "
        "Add its id to any `only` list or COMPATSHIM_ONLY, and take it out of `disable` and COMPATSHIM_DISABLE."
    )


def living_instances(cls: type[Any]) -> list[Any]:
    """Every object of this class. One search of the heap serves all the patches that a call reverts."""
    found = findings()
    if (by_type := (found or {}).get(living_instances)) is None:
        by_type = defaultdict(list)
        for each in gc.get_objects():
            by_type[id(type(each))].append(each)
        if found is not None:
            found[living_instances] = by_type
    return [each for alike in by_type.values() if cls in type(alike[0]).__mro__ for each in alike]
