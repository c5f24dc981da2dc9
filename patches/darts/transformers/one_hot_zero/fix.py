"""Moves the one-hot columns of an attribute that starts at 0 one place to the right, and adds the column for 0.

The result is plain data, so nothing records which layout a model was trained on.
"""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_FROM_ZERO = {"weekday", "dayofweek", "day_of_week", "hour", "minute", "second", "microsecond", "nanosecond"}


def _has_bug(given: dict[str, Any]) -> bool:
    return bool(given.get("one_hot")) and given["attribute"] in _FROM_ZERO


def _encode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    series = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    if not _has_bug(given):
        return series
    # The fix moves every column. While it is off, only a row that has no column is worth a warning.
    if BUG.is_cured or not series.values(copy=False).any(axis=1).all():
        BUG.strikes()
    if not BUG.is_cured:
        return series
    values = np.roll(series.values(), 1, axis=1)
    values[:, 0] = 1 - values.sum(axis=1)
    numbered = [f"{given['attribute']}_{number}" for number in range(series.width)]
    columns = numbered if given.get("with_columns") is None else series.components
    return series.from_times_and_values(series.time_index, values, columns=columns)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_attribute_timeseries", _encode, expects=["attribute", "one_hot", "with_columns"])
