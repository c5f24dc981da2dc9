"""Cuts a slice by timestamps again if it holds a date outside its bounds. Any other result is darts' own."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.context import flag_during

from ..._fast_backtests import ALL_POINTS, LAST_POINTS

_ROUNDS_ON_PURPOSE = (LAST_POINTS, ALL_POINTS, "_optimized_historical_forecasts_regression", "prepare_onnx_inputs")
"""These cut covariates at the target's times. Stamped at another hour or weekday, they must round as in training."""
_rounding: ContextVar[bool] = ContextVar("rounding", default=False)


def _date(bound: Any) -> Any:
    """The bound as a series' dates are, without a zone. None if it is no date."""
    if not isinstance(bound, pd.Timestamp):
        return None
    return bound if bound.tz is None else bound.tz_localize(None)


def _getitem(original: Any, series: Any, /, key: Any) -> Any:
    found = original(series, key)
    if type(key) is not slice or not (isinstance(key.start, pd.Timestamp) or isinstance(key.stop, pd.Timestamp)):
        return found
    dates = found._time_index.values  # much quicker to look into than the index
    if not len(dates) or _rounding.get():
        return found
    start, stop = _date(key.start), _date(key.stop)
    if start is not None and dates[0] < start.asm8:
        end = None if stop is None else series._time_index.searchsorted(stop, side="right")
        return original(series, slice(int(series._time_index.searchsorted(start)), end, key.step))
    if stop is not None and dates[-1] > stop.asm8:
        return original(found, slice(0, found._time_index.searchsorted(stop, side="right")))
    return found


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _getitem, expects=["key"])


def keep_rounding(module: ModuleType, patcher: Patcher) -> None:
    for name in _ROUNDS_ON_PURPOSE:
        if hasattr(module, name):
            patcher.wrap(module, name, flag_during(_rounding))
