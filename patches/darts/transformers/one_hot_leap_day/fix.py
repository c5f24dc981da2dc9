"""Adds a one-hot column for day 366 or week 53, for the dates that get one in later releases and any that need it.

The result is plain data, so nothing records which layout a model was trained on.
"""

from __future__ import annotations

import calendar
import inspect
from datetime import date
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_LAST = {"dayofyear": 366, "day_of_year": 366, "week": 53, "weekofyear": 53, "week_of_year": 53}


def _has_bug(given: dict[str, Any]) -> bool:
    return bool(given.get("one_hot")) and given["attribute"] in _LAST


def _touches_long_year(times: Any, last: int, zone: Any) -> bool:
    years = (times if zone is None else times.tz_localize("UTC").tz_convert(zone)).year.unique()
    if last == 366:
        return any(calendar.isleap(year) for year in years)
    return (times[-1] - times[0]).days >= 364 and any(date(year, 12, 28).isocalendar()[1] == 53 for year in years)


def _encode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    given = call.arguments
    if not _has_bug(given):
        return original(*args, **kwargs)
    last, names = _LAST[given["attribute"]], given.get("with_columns")
    is_named = BUG.is_cured and names is not None and len(names) == last
    if is_named:
        given["with_columns"] = given["with_columns"][:-1]
    series = original(*call.args, **call.kwargs)
    unmarked = ~series.values(copy=False).any(axis=1)
    # Even if no date needs the column, the fix adds it where later releases do.
    is_wider = BUG.is_cured and (is_named or _touches_long_year(series.time_index, last, given.get("tz")))
    if not (unmarked.any() or is_wider):
        return series
    BUG.strikes()
    if not BUG.is_cured:
        return series
    columns = names if is_named else [*series.components, f"{given['attribute']}_{last}"]
    return series.from_times_and_values(
        series.time_index, np.column_stack([series.values(), unmarked]), columns=columns
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_attribute_timeseries", _encode, expects=["attribute", "one_hot", "with_columns"])
