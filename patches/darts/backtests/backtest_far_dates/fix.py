"""Shortens the index from which overlapping historical forecasts take their times, so that it ends with the last."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from ..._fast_backtests import ALL_POINTS

BUG = Bug(__name__)
_horizon_and_stride: ContextVar[tuple[int, int] | None] = ContextVar("horizon_and_stride", default=None)


def _all_points(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    known = (kwargs["forecast_horizon"], kwargs["stride"]) if {"forecast_horizon", "stride"} <= set(kwargs) else None
    with holding(_horizon_and_stride, known):
        return original(*args, **kwargs)


def _overflows(start: Any, length: int, freq: Any) -> bool:
    """Whether pandas can't hold the last date of such an index."""
    if not isinstance(start, pd.Timestamp):
        return False
    try:
        pd.date_range(start + (length - 1) * freq, periods=1, freq=freq)
    except (OverflowError, ValueError):
        return True
    return False


def _generate_index(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    if (known := _horizon_and_stride.get()) and kwargs.get("length"):
        if _overflows(kwargs.get("start"), kwargs["length"], kwargs.get("freq")):
            BUG.strikes()
        horizon, stride = known
        count = kwargs["length"] // (horizon * stride)  # darts asks for that many times for each forecast
        kwargs["length"] = (count - 1) * stride + horizon
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, ALL_POINTS, _all_points, expects=["forecast_horizon", "stride"])
    patcher.wrap(module, "generate_index", _generate_index, expects=["length"])
