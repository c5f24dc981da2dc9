"""Cuts a slice by timestamps again if it holds a date outside its bounds. Any other result is darts' own."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher


def _is_date(bound: Any) -> bool:
    return isinstance(bound, pd.Timestamp) and bound.tz is None  # a series' dates have no zone to compare with


def _getitem(original: Any, series: Any, /, key: Any) -> Any:
    found = original(series, key)
    if not isinstance(key, slice):
        return found
    if _is_date(key.start) and len(found) and found.start_time() < key.start:
        first = series._time_index.searchsorted(key.start)
        stop = None if key.stop is None else series._time_index.searchsorted(key.stop.tz_localize(None), side="right")
        return original(series, slice(int(first), stop, key.step))
    if _is_date(key.stop) and len(found) and found.end_time() > key.stop:
        return original(found, slice(0, found._time_index.searchsorted(key.stop, side="right")))
    return found


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _getitem, expects=["key"])
