"""Finds the longest stretch without gaps by position, which works on every kind of index."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._gaps import stretches

BUG = Bug(__name__)


def _labels_select(best: slice, stripped: Any, series: Any) -> bool:
    """Whether darts gets this stretch of an integer index by luck, as it uses the stretch's labels as positions."""
    labels, rows = stripped.time_index, range(len(stripped))
    last = series.end_time() if best.stop == len(rows) else labels[best.stop - 1]
    return rows[labels[best.start] : last] == rows[best]


def _longest(original: Any, series: Any, /, max_gap_size: int = 0, mode: str = "all") -> Any:
    if not np.isnan(series.all_values(copy=False)).any():
        return original(series, max_gap_size, mode)
    stripped = series.strip()
    gaps = stripped.gaps(mode=mode)
    if gaps.empty:
        BUG.strikes()
        return stripped
    best = max(stretches(stripped, gaps[gaps["gap_size"] > max_gap_size]), key=lambda part: part.stop - part.start)
    length = best.stop - best.start
    if length > 1 and (series.has_datetime_index or _labels_select(best, stripped, series)):
        found = original(series, max_gap_size, mode)
        if len(found) == length:
            return found  # keep darts' choice among stretches of equal length
    BUG.strikes()
    return stripped[best]


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.wrap(series, "longest_contiguous_slice", _longest, expects=["max_gap_size", "mode"])
