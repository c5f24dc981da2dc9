"""Skips the histograms of the gradients where the logger has no method for them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in
from .._view import View

BUG = Bug(__name__)


def _log(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    experiment = getattr(model.logger, "experiment", None)
    if hasattr(experiment, "add_histogram"):
        return original(model, *args, **kwargs)
    BUG.strikes()
    if not hasattr(experiment, "add_figure"):
        return None
    logger = View(model.logger, experiment=View(experiment, add_histogram=lambda **_: None))
    return original(View(model, logger=logger), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_gradient_flow", _log)
