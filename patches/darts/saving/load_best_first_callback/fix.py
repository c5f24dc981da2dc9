"""Shows darts the callback that monitors a value as the trainer's first, for the length of one fit."""

from __future__ import annotations

import inspect
from contextlib import suppress
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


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


def _changed_the_weights(first: Any, monitoring: Any, trained: Any, loaded: Any) -> bool:
    """Whether the first callback's file holds other weights than those that were loaded."""
    if loaded is trained or monitoring.best_model_path in ("", first.best_model_path):
        return False
    with suppress(Exception):
        if first.best_model_path and first.every_n_epochs == 1:  # its file has the last epoch, which may be the best
            last = trained.state_dict()
            return not all(value.cpu().equal(last[name].cpu()) for name, value in loaded.state_dict().items())
    return True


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
        result = original(*call.args, **call.kwargs)
    finally:
        if model.trainer is view:
            model.trainer = trainer
    if _changed_the_weights(callbacks[0], monitoring, call.arguments["model"], model.model):
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(
        patcher.expect(module, "TorchForecastingModel"), "_train", _train, expects=["trainer", "model", "load_best"]
    )
