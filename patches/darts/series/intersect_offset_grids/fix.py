"""Finds no common stretch for two series whose steps lie between each other's."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during
from compatshim.kit.refusal import refusal

from ...metrics._rebuilt_metrics import wrap_values

BUG = Bug(__name__)
_is_scoring = ContextVar("is_scoring", default=False)


def _meet(series: Any, other: Any) -> bool:
    times, others = series._time_index, other._time_index
    first, other_first = series.start_time(), other.start_time()
    earlier, start = (times, other_first) if first < other_first else (others, first)
    if not series.has_datetime_index:
        return start in earlier
    dates, date = earlier.to_numpy(), start.to_datetime64()
    row = dates.searchsorted(date)
    # Steps of uneven length may still fall together later.
    return bool((row < len(dates) and dates[row] == date) or times.isin(others).any())


def _bounds(original: Any, series: Any, /, other: Any) -> Any:
    start, end = original(series, other)
    if not range(len(series))[start:end] or _meet(series, other):
        return start, end
    BUG.strikes()
    if _is_scoring.get():  # some metrics would call no steps a perfect score
        message = (
            f"These series have no time in common: one starts at {series.start_time()} and the other at "
            f"{other.start_time()}, in steps of {series.freq}. Give them the same times, or pass intersect=False to "
            "compare two series of one length by position."
        )
        raise ValueError(refusal("darts.intersect_offset_grids", message))
    return 0, 0


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "_slice_intersect_bounds", _bounds, expects=["other"])


def check_scores(module: ModuleType, patcher: Patcher) -> None:
    wrap_values(patcher, module, flag_during(_is_scoring))
