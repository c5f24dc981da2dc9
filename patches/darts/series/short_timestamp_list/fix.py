"""Turns one or two timestamps into a slice, which keeps the frequency of a series' dates."""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _as_slice(series: Any, key: Any) -> slice | None:
    """None unless the key holds rising times of the series, and darts would find no frequency for them."""
    if getattr(key, "freq", None) or not all(isinstance(each, pd.Timestamp) and each.tz is None for each in key):
        return None
    first, last = (int(row) for row in series._time_index.get_indexer(key)[[0, -1]])
    # While a series is an xarray, up to darts 0.35, adjacent rows get the series' own frequency.
    if first < 0 or last - first < (2 if hasattr(series, "_xa") else len(key) - 1):
        return None
    return slice(first, last + 1, max(last - first, 1))


def apply(module: ModuleType, patcher: Patcher) -> None:
    series_class = patcher.expect(module, "TimeSeries")

    def make(original: Any) -> Any:
        @wraps(original)
        def getitem(series: Any, key: Any) -> Any:
            is_short = isinstance(key, (list, pd.DatetimeIndex)) and 1 <= len(key) <= 2
            if is_short and series.has_datetime_index and (rows := _as_slice(series, key)):
                BUG.strikes()
                return series_class.__getitem__(series, rows)  # not `original`: outer patches mend slices too
            return original(series, key)

        return getitem

    patcher.replace(series_class, "__getitem__", make)  # `wrap` would slow every slice
