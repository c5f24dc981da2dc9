"""Adds a one-hot column for day 366 or week 53, where a date needs it."""

from __future__ import annotations

import calendar
import inspect
from datetime import date
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.needs import is_enabled_by_id

from ..._fitted.output import Output, series_in, with_each_series
from .._one_hot import remembers, with_columns

BUG = Bug(__name__)
_LAST = {"dayofyear": 366, "day_of_year": 366, "week": 53, "weekofyear": 53, "week_of_year": 53}


class _LastColumn(Output):
    """The width depends on the dates, so a fitted object is given the width that it has learnt."""

    def was_seen_by(self, learner: Any, series: Any) -> bool | None:
        for attribute, last in _LAST.items():
            if f"{attribute}_{last}" in series.components and remembers(learner, f"{attribute}_{last - 1}"):
                return remembers(learner, f"{attribute}_{last}")
        return self.mark.is_on(learner) if self.mark.was_fitted_with(learner) else None

    def with_bug(self, learner: Any, series: Any) -> Any:
        kept = ~series.components.isin(self.names)
        return with_columns(series, series.all_values(copy=False)[:, kept], series.components[kept])

    def is_harmless_to(self, record_holder: Any) -> bool:
        return bool(self.mark.was_fitted_with(record_holder))  # none of its dates needed the column

    def completed(self, series: Any) -> Any:
        for attribute, last in _LAST.items():
            names = list(series.components)
            if f"{attribute}_{last - 1}" in names and f"{attribute}_{last}" not in names:
                names.insert(place := names.index(f"{attribute}_{last - 1}") + 1, f"{attribute}_{last}")
                series = with_columns(series, np.insert(series.all_values(copy=False), place, 0, axis=1), names)
        return series


OUTPUT = _LastColumn("darts.one_hot_leap_day", BUG)
guard = OUTPUT.guard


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
    is_named = names is not None and len(names) == last
    if is_named:
        given["with_columns"] = given["with_columns"][:-1]
    series = original(*call.args, **call.kwargs)
    unmarked = ~series.values(copy=False).any(axis=1)
    # Enabling the patch by its id asks for the width of later releases, whether or not a date needs the column.
    is_asked = is_enabled_by_id(OUTPUT.mark.patch_id) and _touches_long_year(series.time_index, last, given.get("tz"))
    if not (unmarked.any() or is_named or is_asked):
        return series
    BUG.strikes()
    columns: Any = names if is_named else [*series.components, f"{given['attribute']}_{last}"]
    return OUTPUT.add(with_columns(series, np.column_stack([series.values(), unmarked]), columns), columns[-1:])


def _append(original: Any, series: Any, /, other: Any) -> Any:
    return original(*_equally_wide([series, other]))


def _concatenate(original: Any, /, series: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    return original(series if axis in (1, "component") else _equally_wide(series), axis, *args, **kwargs)


def _equally_wide(series: Any) -> Any:
    is_any_wide = OUTPUT and any(map(OUTPUT.includes, series_in(series)))
    return with_each_series(series, OUTPUT.completed) if is_any_wide else series


def join(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "append", _append, expects=["other"])
    patcher.wrap(module, "concatenate", _concatenate, expects=["series", "axis"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_attribute_timeseries", _encode, expects=["attribute", "one_hot", "with_columns"])
