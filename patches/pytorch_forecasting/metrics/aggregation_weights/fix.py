"""Averages each output of a forecast on its own, if there are weights or lengths."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _means(original: Any, /, y_pred: Any, y_actual: Any) -> Any:
    target, weight = y_actual if type(y_actual) in (list, tuple) else (y_actual, None)
    is_weighted = not torch.is_tensor(target) or (weight is not None and target.ndim == 2)
    if y_pred.ndim != 3 or not is_weighted:
        return original(y_pred, y_actual)
    BUG.strikes()
    means = [original(each, y_actual) for each in y_pred.unbind(-1)]
    return torch.stack([forecast for forecast, _ in means], -1), means[0][1]


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (aggregation := defined_in(module, patcher, "AggregationMetric")) is not None:
        patcher.wrap(aggregation, "_calculate_mean", _means, expects=["y_pred", "y_actual"])
