"""Lets a neural model's backtest begin one step after the end of a series.

darts turns the first time into a position in the series. So it is given the series' last time, which has one, and the
position is moved on by one afterwards.
"""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_MOVED: ContextVar[list[int] | None] = ContextVar("moved", default=None)
"""During a neural model's backtest: the numbers of the series whose first time was moved back."""


def _backtest(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_MOVED, []):
        return original(*args, **kwargs)


def _times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    times, moved = original(*args, **kwargs), _MOVED.get()
    if moved is None:
        return times
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    end = given["series"].end_time()
    if times[0] <= end:
        return times
    moved.append(given["series_idx"])
    return (end, *times[1:])


def _positions(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    if moved := _MOVED.get():
        BUG.strikes()
        inspect.signature(original).bind(*args, **kwargs).arguments["bounds"][moved, 0] += 1
        moved.clear()
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith(".utils"):
        patcher.wrap(module, "_get_historical_forecast_boundaries", _times, expects=["series", "series_idx"])
        patcher.wrap(module, "_process_predict_start_points_bounds", _positions, expects=["bounds"])
    else:
        patcher.wrap(module, "_optimized_historical_forecasts", _backtest)
