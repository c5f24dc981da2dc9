"""Adds output_chunk_shift to the times of historical forecasts, in the one case where darts leaves it out."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fast_backtests import LAST_POINTS
from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.shifted_backtest_times", BUG)
guard = OUTPUT.guard


def _last_points(original: Any, /, model: Any, *args: Any, **kwargs: Any) -> Any:
    forecasts = original(model, *args, **kwargs)
    shift = model.output_chunk_shift
    if not shift or model.output_chunk_length != 1 or kwargs.get("stride") != 1:
        return forecasts
    BUG.strikes()
    if isinstance(forecasts, list):
        return [forecast.shift(shift) for forecast in forecasts]
    return forecasts.shift(shift)  # darts 0.28 returns a single series bare


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, LAST_POINTS, _last_points, expects=["model", "stride"])
