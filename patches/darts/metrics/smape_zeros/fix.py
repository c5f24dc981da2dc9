"""Scores a step where both values are zero as the perfect forecast that it is."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._rebuilt_metrics import adjust_values

BUG = Bug(__name__)


def _without_shared_zeros(actual: Any, forecast: Any) -> Any:
    both = (actual == 0) & (forecast == 0)
    if not both.any():
        return actual, forecast
    BUG.strikes()
    return actual + both, forecast + both  # 0 against 0 becomes 1 against 1, whose error is 0


def apply(module: ModuleType, patcher: Patcher) -> None:
    adjust_values(patcher, module, "sape" if hasattr(module, "sape") else "smape", _without_shared_zeros)
