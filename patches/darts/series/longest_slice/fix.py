"""Finds the longest stretch without gaps by position, which works on every kind of index."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher

from .._gaps import stretches


def _longest(original: Any, series: Any, /, max_gap_size: int = 0, mode: str = "all") -> Any:
    if not np.isnan(series.all_values(copy=False)).any():
        return original(series, max_gap_size, mode)
    stripped = series.strip()
    gaps = stripped.gaps(mode=mode)
    if gaps.empty:
        return stripped
    best = max(stretches(stripped, gaps[gaps["gap_size"] > max_gap_size]), key=lambda part: part.stop - part.start)
    if series.has_datetime_index and best.stop - best.start > 1:
        found = original(series, max_gap_size, mode)
        if len(found) == best.stop - best.start:
            return found  # keep darts' choice among stretches of equal length
    return stripped[best]


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.wrap(series, "longest_contiguous_slice", _longest, expects=["max_gap_size", "mode"])
