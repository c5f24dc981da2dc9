"""Puts the callbacks back after training, and starts them afresh for the next one.

Training takes them out of `trainer_kwargs` for good. Put back as they are, an EarlyStopping would hold the next
training to the last one's best score.
"""

from __future__ import annotations

import copy
import pickle
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .fresh_state import FreshState, fresh_states

BUG = Bug(__name__)


class _PutBack(list[Any]):
    """Callbacks that this patch returned to `trainer_kwargs`, as opposed to ones that the script set again."""

    def __init__(self, fresh: list[FreshState]) -> None:
        super().__init__(state.callback for state in fresh)
        self.fresh = fresh

    def __copy__(self) -> list[Any]:
        return list(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> list[Any]:
        fresh = fresh_states(copy.deepcopy(self._savable(copy.deepcopy), memo))
        for state in fresh:
            state.note_end_of_training()
        return _PutBack(fresh)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (self._savable(pickle.dumps),)

    def _savable(self, save: Callable[[Any], object]) -> list[Any]:
        """Fresh copies, or none if `save` fails on them. Unpatched, a trained estimator can always be saved."""
        try:
            kept, added = self.kept_and_added()
            callbacks = [state.restore(copy.copy(state.callback)) for state in kept] + added
            save(callbacks)
        except Exception:
            return []
        return callbacks

    def kept_and_added(self) -> tuple[list[FreshState], list[Any]]:
        """The callbacks that we put back, and those that the script added. An added one replaces ours of its type."""
        added, kept = list(self), []
        for state in self.fresh:
            if state.callback in added:
                added.remove(state.callback)
                kept.append(state)
        return [state for state in kept if type(state.callback) not in map(type, added)], added


def _train_model(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    settings = getattr(estimator, "trainer_kwargs", {})
    if isinstance(settings.get("callbacks"), _PutBack):
        kept, added = settings["callbacks"].kept_and_added()
        if kept:
            BUG.strikes()
        settings["callbacks"] = [state.restore(state.callback) for state in kept] + added
    if not isinstance(settings.get("callbacks"), list):
        return original(estimator, *args, **kwargs)
    fresh = fresh_states(settings["callbacks"])
    try:
        return original(estimator, *args, **kwargs)
    finally:
        for state in fresh:
            state.note_end_of_training()
        settings.setdefault("callbacks", _PutBack(fresh))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", _train_model)
