"""Ends the stretch of the target that historical forecasts read at the last value that the last forecast needs."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._running import watch_backtests
from .._used_lags import forecasts_spare_rows, without_unused_lags

BUG = Bug(__name__)
_TARGET_END = 3
"""Its place among the boundaries."""


def _boundaries(original: Any, /, model: Any, series: Any, *args: Any, **kwargs: Any) -> Any:
    boundaries = original(model, series, *args, **kwargs)
    if not hasattr(model, "_get_lags"):  # torch models come here too
        return boundaries
    boundaries = without_unused_lags(model, series, boundaries)
    gap = -1 - max(model.lags.get("target", [-1]))
    if forecasts_spare_rows(model, series, boundaries, gap):
        BUG.strikes()
    if gap <= 0:
        return boundaries
    step = series.freq if series.has_datetime_index else 1  # an integer boundary is a position
    return (*boundaries[:_TARGET_END], boundaries[_TARGET_END] - gap * step, *boundaries[_TARGET_END + 1 :])


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_get_historical_forecast_boundaries", _boundaries, expects=["model", "series"])


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
