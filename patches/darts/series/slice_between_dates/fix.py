"""Cuts a slice by timestamps again if it holds a date outside its bounds. Any other result is darts' own."""

from __future__ import annotations

from contextvars import ContextVar
from functools import wraps
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

from ..._fast_backtests import ALL_POINTS, LAST_POINTS

BUG = Bug(__name__)
_NANOSECONDS = np.dtype("datetime64[ns]")
_ROUNDS_ON_PURPOSE = (LAST_POINTS, ALL_POINTS, "_optimized_historical_forecasts_regression", "prepare_onnx_inputs")
"""These functions cut covariates at the target's times.

If the covariates are stamped at another hour or weekday, training rounds those times, so these must round too.
"""
_rounding: ContextVar[bool] = ContextVar("rounding", default=False)


def _date(bound: Any) -> Any:
    """The bound without its time zone, since a series' dates have none. None unless it is a timestamp."""
    if not isinstance(bound, pd.Timestamp):
        return None
    return bound if bound.tzinfo is None else bound.tz_localize(None)


def _surely_fits(dates: Any, key: slice) -> bool:
    """A quick test for the usual slice, on plain integers or datetimes. False only asks for a closer look."""
    start, stop = key.start, key.stop
    try:
        first, last = dates.item(0), dates.item(-1)
        if type(first) is not int:  # NumPy gives datetimes, except for nanoseconds
            return bool((start is None or start <= first) and (stop is None or last <= stop))
        return bool(
            dates.dtype == _NANOSECONDS
            and (start is None or (start.tzinfo is None and start.value <= first))
            and (stop is None or (stop.tzinfo is None and last <= stop.value))
        )
    except (AttributeError, IndexError, OverflowError, TypeError):
        return False


def _within_bounds(original: Any, series: Any, key: slice, found: Any) -> Any:
    dates = found._time_index.values  # much quicker to look into than the index
    if _surely_fits(dates, key) or not len(dates) or _rounding.get():
        return found
    start, stop = _date(key.start), _date(key.stop)
    if start is not None and dates[0] < start.asm8:
        BUG.strikes()
        end = None if stop is None else series._time_index.searchsorted(stop, side="right")
        return original(series, slice(int(series._time_index.searchsorted(start)), end, key.step))
    if stop is not None and dates[-1] > stop.asm8:
        BUG.strikes()
        return original(found, slice(0, found._time_index.searchsorted(stop, side="right")))
    return found


def _checking(original: Any) -> Any:
    @wraps(original)
    def getitem(self: Any, key: Any) -> Any:
        if type(key) is slice and (isinstance(key.start, pd.Timestamp) or isinstance(key.stop, pd.Timestamp)):
            return _within_bounds(original, self, key, original(self, key))
        return original(self, key)

    return getitem


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.expect(series, "__getitem__", ["key"])
    patcher.replace(series, "__getitem__", _checking)  # `wrap` would slow down every slice


def keep_rounding(module: ModuleType, patcher: Patcher) -> None:
    for name in _ROUNDS_ON_PURPOSE:
        if hasattr(module, name):
            patcher.wrap(module, name, flag_during(_rounding))
