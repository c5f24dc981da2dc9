"""Makes an integer time column the index of the frame, where from_group_dataframe leaves its type alone.

It does so only without `freq`. darts.group_integer_times covers an integer `freq`, and any other asks for dates.
"""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher

_REAL_DATES = 10**17
"""In nanoseconds, March 1973. A column that reaches it holds dates, and darts reads those correctly."""


def _counts_steps(column: Any) -> bool:
    is_whole = isinstance(column, pd.Series) and pd.api.types.is_integer_dtype(column) and not column.hasnans
    return bool(is_whole and len(column) and column.abs().max() < _REAL_DATES)


def _on_integers(series: Any) -> Any:
    steps = pd.RangeIndex(series.start_time().value, series.end_time().value + 1, series.freq.nanos)
    described = {"columns": series.components, "static_covariates": series.static_covariates}
    return series.from_times_and_values(steps.rename(series.time_dim), series.all_values(), **described)


def _from_groups(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    given = call.arguments
    frame, name, freq = given["df"], given.get("time_col"), given.get("freq")
    if not name or freq is not None or not isinstance(frame, pd.DataFrame) or not _counts_steps(frame.get(name)):
        return original(*args, **kwargs)
    if given.get("fill_missing_dates"):  # darts can guess the step across gaps only for dates
        return [_on_integers(series) for series in original(*args, **kwargs)]
    given.update(df=frame.astype({name: "int64"}).set_index(name), time_col=None)
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["df", "time_col", "fill_missing_dates", "freq"]
    patcher.wrap(patcher.expect(module, "TimeSeries"), "from_group_dataframe", _from_groups, expects=parameters)
