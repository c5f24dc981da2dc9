"""Puts the callbacks back after training, and starts them afresh for the next one.

Training takes them out of `trainer_kwargs` for good. Put back as they are, an EarlyStopping would hold the next
training to the last one's best score.
"""

from __future__ import annotations

import copy
import pickle
import sys
from collections import deque
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

_CONTAINERS = (list, dict, set, deque)


def _holders(fields: dict[str, Any], name: str) -> int:
    return sys.getrefcount(fields[name])


class _FreshState:
    """A callback's attributes, as they were before its first training."""

    def __init__(self, callback: Any) -> None:
        self.callback = callback
        fields, one_holder = getattr(callback, "__dict__", {}), _holders({"": []}, "")
        # A list that the script holds too, to collect results in, is not the callback's to start afresh.
        self.own = [
            name for name in fields if isinstance(fields[name], _CONTAINERS) and _holders(fields, name) == one_holder
        ]
        self.fields = self._copied(fields)
        self.after_training: dict[str, Any] = {}

    def _copied(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: copy.copy(value) if name in self.own else value for name, value in fields.items()}

    def note_end_of_training(self) -> None:
        self.after_training = dict(getattr(self.callback, "__dict__", {}))

    def restore(self, callback: Any) -> Any:
        """Start the callback, or a copy of it, afresh. What the script has set since the training stays."""
        fields, left = getattr(callback, "__dict__", {}), self.after_training
        changed = {name: value for name, value in fields.items() if name not in left or value is not left[name]}
        fields.clear()
        fields.update(self._copied(self.fields), **changed)
        return callback


class _PutBack(list[Any]):
    """Callbacks that this patch returned to `trainer_kwargs`, as opposed to ones that the script set again."""

    def __init__(self, fresh: list[_FreshState]) -> None:
        super().__init__(state.callback for state in fresh)
        self.fresh = fresh

    def __copy__(self) -> list[Any]:
        return list(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> list[Any]:
        return copy.deepcopy(self._savable(copy.deepcopy), memo)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (self._savable(pickle.dumps),)

    def _savable(self, save: Callable[[Any], object]) -> list[Any]:
        """Fresh copies, or none if they fail: unpatched, a trained estimator saves whatever its callbacks hold."""
        try:
            callbacks = self.start_afresh(copy.copy)
            save(callbacks)
        except Exception:
            return []
        return callbacks

    def start_afresh(self, take: Callable[[Any], Any] = lambda callback: callback) -> list[Any]:
        """The callbacks for the next training. One that the script has added again replaces its predecessor."""
        added, kept = list(self), []
        for state in self.fresh:
            if state.callback in added:
                added.remove(state.callback)
                kept.append(state)
        kept = [state for state in kept if type(state.callback) not in map(type, added)]
        return [state.restore(take(state.callback)) for state in kept] + added


def _train_model(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    settings = getattr(estimator, "trainer_kwargs", {})
    if isinstance(settings.get("callbacks"), _PutBack):
        settings["callbacks"] = settings["callbacks"].start_afresh()
    if not isinstance(settings.get("callbacks"), list):
        return original(estimator, *args, **kwargs)
    fresh = [_FreshState(callback) for callback in settings["callbacks"]]
    try:
        return original(estimator, *args, **kwargs)
    finally:
        for state in fresh:
            state.note_end_of_training()
        settings.setdefault("callbacks", _PutBack(fresh))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", _train_model)
