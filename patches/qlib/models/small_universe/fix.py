"""Disarms the breakpoint in ICLoss, and lets DNNModelPytorch train without a metric that it only logs."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.warning import warn

BUG = Bug(__name__)


def _import(name: str, *args: Any, **kwargs: Any) -> Any:
    if name != "ipdb":
        return __import__(name, *args, **kwargs)
    BUG.strikes()
    return SimpleNamespace(set_trace=lambda: None)


def mend_loss(module: ModuleType, patcher: Patcher) -> None:
    # The breakpoint calls __import__ by name, so it finds this one. Import statements never do.
    patcher.add(module, "__import__", _import)


def _metric(original: Any, model: Any, /, pred: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(model, pred, *args, **kwargs)
    except ValueError as error:
        if "data for calculating IC" not in str(error):
            raise
    warn("DNNModelPytorch logs its IC as NaN, because no day has 50 stocks whose labels and predictions vary")
    return pred.new_tensor(float("nan"))


def mend_model(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "DNNModelPytorch"), "get_metric", _metric, expects=["pred"])
