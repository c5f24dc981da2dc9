"""Attaches a global naive model's network to its trainer, which can't write a checkpoint without one."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _save(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if model.trainer is not None and model.trainer.model is None and model.model is not None:
        BUG.strikes()
        model.trainer.strategy.connect(model.model)
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "_GlobalNaiveModel"), "save", _save)
