"""Looks up a list of timestamps before darts does, and raises KeyError for those that the series lacks."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher


def _getitem(original: Any, series: Any, /, key: Any) -> Any:
    lists_times = isinstance(key, list) and key and all(isinstance(each, pd.Timestamp) for each in key)
    if lists_times and series.has_datetime_index:
        missing = [time for time, row in zip(key, series.time_index.get_indexer(key)) if row < 0]
        if missing:
            raise KeyError(f"The series lacks {len(missing)} of these timestamps. The first is {missing[0]}.")
    return original(series, key)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _getitem, expects=["key"])
