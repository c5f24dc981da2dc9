"""Makes an integer time column the index of the frame, where from_group_dataframe leaves its type alone.

It does so only without `freq`. darts.group_integer_times covers an integer `freq`. A `freq` such as "D" is refused
if it would lose rows.
"""

from __future__ import annotations

import inspect
import numbers
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)
_REAL_DATES = 10**17
"""In nanoseconds, March 1973. A column that reaches it holds dates, and darts reads those correctly."""


def _counts_steps(column: Any) -> bool:
    if not isinstance(column, pd.Series) or column.dtype.kind not in "iuf" or column.empty or column.hasnans:
        return False
    values = column.to_numpy("float64")
    if (values % 1).any() or abs(values).max() >= _REAL_DATES:
        return False
    whole = column.to_numpy("int64")
    return bool((whole % 10**9).any() or not whole.any())  # whole seconds are dates too, around 1970


def _loses_rows(column: Any, freq: Any) -> bool:
    """Whether some of these nanoseconds lie between two dates of `freq`."""
    if isinstance(freq, numbers.Integral):
        return False
    offset, times = pd.tseries.frequencies.to_offset(freq), column.to_numpy("int64")
    step = offset.nanos if isinstance(offset, pd.offsets.Tick) else pd.Timedelta(hours=1).value
    return bool(((times - times.min()) % step).any())


def _on_integers(series: Any) -> Any:
    steps = pd.RangeIndex(series.start_time().value, series.end_time().value + 1, series.freq.nanos)
    described = {"columns": series.components, "static_covariates": series.static_covariates}
    return series.from_times_and_values(steps.rename(series.time_dim), series.all_values(), **described)


def _from_groups(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    given = call.arguments
    frame, name, freq = given["df"], given.get("time_col"), given.get("freq")
    if not name or not isinstance(frame, pd.DataFrame) or not _counts_steps(frame.get(name)):
        return original(*args, **kwargs)
    if freq is not None:
        if _loses_rows(frame[name], freq):
            message = (
                f"darts reads the numbers in {name!r} as nanoseconds of 1970, so freq={freq!r} would lose rows. "
                "Convert the column with pd.to_datetime, or leave out freq to get an integer index."
            )
            BUG.strikes()
            raise ValueError(refusal("darts.group_times_of_1970", message))
        return original(*args, **kwargs)
    if given.get("fill_missing_dates"):  # darts can guess the step across gaps only for dates
        groups = [_on_integers(series) for series in original(*args, **kwargs)]
    else:
        given.update(df=frame.astype({name: "int64"}).set_index(name), time_col=None)
        groups = original(*call.args, **call.kwargs)
    BUG.strikes()
    return groups


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["df", "time_col", "fill_missing_dates", "freq"]
    patcher.wrap(patcher.expect(module, "TimeSeries"), "from_group_dataframe", _from_groups, expects=parameters)
