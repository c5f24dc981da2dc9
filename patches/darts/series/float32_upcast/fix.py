"""Keeps a float32 series in float32. Where several series are joined, the one that is called, or the first, decides."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._float32 import keep_float32

BUG = Bug(__name__)
_METHODS = ("append", "map", "rescale_with_value", "window_transform", "with_values")


def _prepend(original: Any, series: Any, /, other: Any) -> Any:
    """Converts `other` first. darts runs `other.append(series)`, which would give the result the type of `other`."""
    if not isinstance(other, type(series)) or other.dtype == series.dtype:
        return original(series, other)
    longer = original(series, other.astype(series.dtype))
    if other.dtype.itemsize > series.dtype.itemsize:  # darts alone returns the wider type
        BUG.strikes()
    return longer


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    for name in _METHODS:
        keep_float32(patcher, series, name)
    if hasattr(series, "with_times_and_values"):
        keep_float32(patcher, series, "with_times_and_values")
    patcher.wrap(series, "prepend", _prepend, expects=["other"])
    keep_float32(patcher, module, "concatenate", "series")


def mend_box_cox(module: ModuleType, patcher: Patcher) -> None:
    for name in ("ts_transform", "ts_inverse_transform"):
        keep_float32(patcher, patcher.expect(module, "BoxCox"), name, "series")


def mend_midas(module: ModuleType, patcher: Patcher) -> None:
    keep_float32(patcher, patcher.expect(module, "MIDAS"), "_create_midas_df", "series")


def mend_filter(module: ModuleType, patcher: Patcher) -> None:
    keep_float32(patcher, patcher.expect(module, "KalmanFilter"), "filter", "series")


def mend_forecasts(module: ModuleType, patcher: Patcher) -> None:
    keep_float32(patcher, module, "_build_forecast_series", "input_series")
