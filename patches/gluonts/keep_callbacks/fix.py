"""Puts the callbacks back after training, and starts them afresh for the next one.

Training takes them out of `trainer_kwargs` for good. Put back as they are, an EarlyStopping would hold the next
training to the last one's best score.
"""

from __future__ import annotations

import copy
import sys
from collections import deque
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

    def _copied(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: copy.copy(value) if name in self.own else value for name, value in fields.items()}

    def restore(self) -> None:
        fields = getattr(self.callback, "__dict__", {})
        fields.clear()
        fields.update(self._copied(self.fields))


class _PutBack(list[Any]):
    """Callbacks that this patch returned to `trainer_kwargs`, as opposed to ones that the script set again."""

    def __init__(self, fresh: list[_FreshState]) -> None:
        super().__init__(state.callback for state in fresh)
        self.fresh = fresh

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """A trained estimator pickles without its callbacks, as it does unpatched: they may not pickle at all."""
        return list, ()

    def start_afresh(self) -> list[Any]:
        """The callbacks for the next training. One that the script has added again replaces its predecessor."""
        added, kept = list(self), []
        for state in self.fresh:
            if state.callback in added:
                added.remove(state.callback)
                kept.append(state)
        kept = [state for state in kept if type(state.callback) not in map(type, added)]
        for state in kept:
            state.restore()
        return [state.callback for state in kept] + added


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
        settings.setdefault("callbacks", _PutBack(fresh))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", _train_model)
