"""Scores a step where both values are zero as the perfect forecast that it is."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._rebuilt_metrics import adjust_values


def _without_shared_zeros(actual: Any, forecast: Any) -> Any:
    both = (actual == 0) & (forecast == 0)
    if not both.any():
        return actual, forecast
    return actual + both, forecast + both  # 1 against 1 is no error either


def apply(module: ModuleType, patcher: Patcher) -> None:
    adjust_values(patcher, module, "sape" if hasattr(module, "sape") else "smape", _without_shared_zeros)
