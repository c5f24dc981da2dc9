"""Gets a negative sum past the guard in ope by negating both series, which leaves the score as it is."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._rebuilt_metrics import adjust_values

BUG = Bug(__name__)


def _with_positive_sum(actual: Any, forecast: Any) -> Any:
    sums = np.nansum(actual, axis=0)
    negative = sums < 0
    if not negative.any() or (sums == 0).any():  # darts is right to refuse a sum of zero
        return actual, forecast
    BUG.strikes()
    return np.where(negative, -actual, actual), np.where(negative, -forecast, forecast)


def apply(module: ModuleType, patcher: Patcher) -> None:
    adjust_values(patcher, module, "ope", _with_positive_sum)
