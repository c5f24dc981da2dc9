"""Resets the metric inside an AggregationMetric, which looks for it under a name that it does not have."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _reset(original: Any, aggregation: Any) -> Any:
    if hasattr(aggregation, "metrics"):  # the script has supplied the misspelt attribute
        return original(aggregation)
    BUG.strikes()
    return aggregation.metric.reset()


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (aggregation := defined_in(module, patcher, "AggregationMetric")) is not None:
        patcher.wrap(aggregation, "reset", _reset)
