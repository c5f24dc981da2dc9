"""Renames the wrappers of torchmetrics, if several of a model's have the default name."""

from __future__ import annotations

from itertools import count
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _log(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    unnamed = [each for each in model.logging_metrics if vars(each).get("name") == "TorchMetricWrapper"]
    for wrapper in unnamed if len(unnamed) > 1 else ():
        BUG.strikes()
        taken, stem = {vars(each).get("name") for each in model.logging_metrics}, type(wrapper.torchmetric).__name__
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        wrapper.name = next(name for name in names if name not in taken)
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_metrics", _log)
