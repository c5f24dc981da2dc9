"""What one fix does to the data that handlers feed to models."""

from __future__ import annotations

from contextlib import AbstractContextManager
from contextvars import ContextVar
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher

from .marks import SavedMark

UNTOUCHED, CORRECTED, HAS_BUG = "untouched", "corrected", "has the bug"
CORRECTED_AS_SAVED = "corrected as saved"
"""As an earlier compatshim did for the same settings, so a model without a record has had such data."""


class Feed:
    """A subclass says how its fix differs from these defaults."""

    acts_in_loading = False
    """Whether it acts as a handler loads its data, and not in the processors."""
    is_needed_to_serve = True
    """False if the library crashes without the patch."""
    old_models_had_bug = False
    """Whether a model without a record counts as fitted with the bug. Otherwise its file can't say."""

    def __init__(self, patch_id: str, bug: Bug) -> None:
        self.mark, self.bug = SavedMark(patch_id), bug
        self.notes: ContextVar[set[str] | None] = ContextVar("notes", default=None)
        self.twins: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()

    def guard(self, module: ModuleType, patcher: Patcher) -> None:
        """The function of the targets in `_fitted`."""
        from . import handlers, models

        (models if module.__name__ == "qlib.model.base" else handlers).guard(self, module, patcher)

    def note(self, state: str = CORRECTED) -> None:
        """For the fix: tell the handler that is at work in this thread."""
        if (notes := self.notes.get()) is not None:
            notes.add(state)

    def concerns(self, handler: Any) -> bool:
        """False if the correction can't change what a model makes of this handler's rows."""
        return True

    def undone(self, twin: Any) -> AbstractContextManager[Any]:
        """For the block in which a handler's twin makes the data that an old model had."""
        return self.bug.scope(paused=True)

    def is_same(self, dataset: Any, corrected: Any, old: Any) -> bool:
        """Whether a model forecasts the same from these two results of `fetch`."""
        return bool(corrected.equals(old))


class Rows(Feed):
    """For a fix that adds or drops rows. That changes the others only through processors, and a dataset's windows."""

    acts_in_loading = True

    def concerns(self, handler: Any) -> bool:
        return any(vars(handler).get(name) for name in ("shared_processors", "infer_processors"))

    def is_same(self, dataset: Any, corrected: Any, old: Any) -> bool:
        if hasattr(dataset, "step_len"):
            return bool(corrected.equals(old))
        return bool(corrected[corrected.index.isin(old.index)].equals(old[old.index.isin(corrected.index)]))
