"""Uses a lag of 1 for a history that is as long as its season."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _error(original: Any, /, time_series: Any, seasonality: int, time_axis: int = 0) -> Any:
    if 1 < seasonality == time_series.shape[time_axis]:
        BUG.strikes()
        seasonality = 1
    return original(time_series, seasonality, time_axis)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "seasonal_error", _error, expects=["time_series", "seasonality", "time_axis"])
