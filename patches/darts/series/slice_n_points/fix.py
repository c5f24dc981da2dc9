"""Counts the points from an integer by position, as darts does from a timestamp."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _is_valid_integer(series: Any, point: Any, n: int) -> bool:
    if not isinstance(point, (int, np.int64)) or n <= 0:
        return False
    series._raise_if_not_within(point)
    return True


def _has_labels(series: Any, first: int, last: int) -> bool:
    """Whether darts' own lookup works."""
    return (
        not series.has_datetime_index and series.freq == 1 and series.start_time() <= first <= last <= series.end_time()
    )


def _after(original: Any, series: Any, /, start_ts: Any, n: int) -> Any:
    if not _is_valid_integer(series, start_ts, n) or _has_labels(series, start_ts, start_ts + n - 1):
        return original(series, start_ts, n)
    BUG.strikes()
    start = start_ts if series.has_datetime_index else int(series.time_index.searchsorted(start_ts))
    return series[start : start + n]


def _before(original: Any, series: Any, /, end_ts: Any, n: int) -> Any:
    if not _is_valid_integer(series, end_ts, n) or _has_labels(series, end_ts - n + 1, end_ts):
        return original(series, end_ts, n)
    BUG.strikes()
    stop = end_ts + 1 if series.has_datetime_index else int(series.time_index.searchsorted(end_ts, side="right"))
    return series[max(stop - n, 0) : stop]


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.expect(series, "_raise_if_not_within")
    patcher.wrap(series, "slice_n_points_after", _after, expects=["start_ts", "n"])
    patcher.wrap(series, "slice_n_points_before", _before, expects=["end_ts", "n"])
