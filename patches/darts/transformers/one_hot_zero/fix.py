"""Moves the one-hot columns of an attribute that starts at 0 one place to the right, and adds the column for 0.

The result is plain data that a script feeds to a model, so no object is there to carry a mark.
"""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher

_FROM_ZERO = {"weekday", "dayofweek", "day_of_week", "hour", "minute", "second", "microsecond", "nanosecond"}


def _has_bug(given: dict[str, Any]) -> bool:
    return bool(given.get("one_hot")) and given["attribute"] in _FROM_ZERO


def _encode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    series = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    if not _has_bug(given):
        return series
    values = np.roll(series.values(), 1, axis=1)
    values[:, 0] = 1 - values.sum(axis=1)
    numbered = [f"{given['attribute']}_{number}" for number in range(series.width)]
    columns = numbered if given.get("with_columns") is None else series.components
    return series.from_times_and_values(series.time_index, values, columns=columns)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_attribute_timeseries", _encode, expects=["attribute", "one_hot", "with_columns"])


def notice(module: ModuleType, patcher: Patcher, tell: Any) -> None:
    def watch(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        series = original(*args, **kwargs)
        given = inspect.signature(original).bind(*args, **kwargs).arguments
        if _has_bug(given) and not series.values(copy=False).any(axis=1).all():
            tell()
        return series

    patcher.wrap(module, "datetime_attribute_timeseries", watch, expects=["attribute", "one_hot"])
