"""Shows darts the callback that monitors a value as the trainer's first, for the length of one fit."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher


class _View:
    """What darts sees in place of the trainer and of its first callback. Lightning never sees it."""

    def __init__(self, trainer: Any, monitoring: Any) -> None:
        self._real, self._monitoring = trainer, monitoring
        self.checkpoint_callback = self

    @property
    def best_model_path(self) -> Any:
        return self._monitoring.best_model_path or self._real.checkpoint_callback.best_model_path

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def _train(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(model, *args, **kwargs)
    trainer = call.arguments["trainer"]
    callbacks = trainer.checkpoint_callbacks if call.arguments.get("load_best") else []
    savers = [each for each in callbacks if hasattr(each, "best_model_path") and hasattr(each, "monitor")]
    monitoring = next((each for each in savers if each.monitor is not None), None)
    if monitoring is None or monitoring is savers[0] or savers[0] is not callbacks[0]:
        return original(model, *args, **kwargs)
    view = call.arguments["trainer"] = _View(trainer, monitoring)
    try:
        return original(*call.args, **call.kwargs)
    finally:
        if model.trainer is view:
            model.trainer = trainer


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "_train", _train, expects=["trainer", "load_best"])
