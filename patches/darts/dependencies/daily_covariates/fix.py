"""If a call fails because it divides by a Day, repeats it with 24 hours in place of the Day."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _in_hours(value: Any) -> Any:
    """An offset, an index or a series, with days as 24 hours. That is exact for dates without a time zone."""
    if isinstance(value, pd.offsets.Day):
        return pd.offsets.Hour(24 * value.n)
    if not isinstance(getattr(value, "freq", None), pd.offsets.Day):
        return value
    if isinstance(value, pd.DatetimeIndex):
        return value if value.tz else pd.DatetimeIndex(value.to_numpy(), _in_hours(value.freq), name=value.name)
    twin = copy.copy(value)
    twin._freq = _in_hours(value.freq)
    return twin


def _in_days(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_in_days, value))
    if isinstance(value, pd.DatetimeIndex) and isinstance(value.freq, pd.offsets.Hour) and value.freq.n % 24 == 0:
        return pd.DatetimeIndex(value.to_numpy(), pd.offsets.Day(value.freq.n // 24), name=value.name)
    return value


def _or_in_hours(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(*args, **kwargs)
    except TypeError as error:
        if "'Timedelta' and" not in str(error) or not str(error).endswith("Day'"):
            raise
    BUG.strikes()
    return _in_days(original(*map(_in_hours, args), **{name: _in_hours(value) for name, value in kwargs.items()}))


def mend_tables(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(module, "__path__"):  # later releases have a package of this name, around the module
        for name in ("_create_lagged_data_by_intersecting_times", "_create_lagged_data_by_moving_window"):
            patcher.wrap(module, name, _or_in_hours)


def mend_offsets(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_index_diff", _or_in_hours)


def mend_extension(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_extend_time_index_until", _or_in_hours)
