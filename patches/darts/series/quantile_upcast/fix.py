"""Keeps the quantile of a float32 series in float32. Before darts 0.36, quantile calls quantile_timeseries."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher

from ..._float32 import keep_float32


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    keep_float32(patcher, series, "quantile_timeseries" if hasattr(series, "quantile_timeseries") else "quantile")
