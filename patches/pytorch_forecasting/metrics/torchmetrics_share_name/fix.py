"""Renames the wrappers of torchmetrics, if several of a model's have the default name."""

from __future__ import annotations

import re
from itertools import count
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from ..._base import base_model_in

BUG = Bug(__name__)
_SHARED = "TorchMetricWrapper"
_SHARED_KEY = re.compile(rf"_{_SHARED}(_step|_epoch)?(/|$)")


def _refuse_monitors(trainer: Any) -> None:
    """A callback that is not strict would go on without its value, and never stop or save."""
    for watcher in (*trainer.callbacks, *trainer.lr_scheduler_configs) if trainer.state.fn == "fit" else ():
        if isinstance(monitor := getattr(watcher, "monitor", None), str) and _SHARED_KEY.search(monitor):
            message = (
                f"The monitored {monitor!r} is the mean of several torchmetrics that share that name. Monitor one of "
                f"them, with the name of its class in place of {_SHARED}."
            )
            raise ValueError(refusal("pytorch_forecasting.torchmetrics_share_name", message))


def _log(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    unnamed = [each for each in model.logging_metrics if vars(each).get("name") == _SHARED]
    if len(unnamed) > 1:
        BUG.strikes()
        _refuse_monitors(model.trainer)
        for wrapper in unnamed:
            taken, stem = {vars(each).get("name") for each in model.logging_metrics}, type(wrapper.torchmetric).__name__
            names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            wrapper.name = next(name for name in names if name not in taken)
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_metrics", _log)
