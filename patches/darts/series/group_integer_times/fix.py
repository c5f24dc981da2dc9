"""Makes an integer time column the index of the frame, where from_group_dataframe leaves its type alone.

It does so only for an integer `freq`. Other calls work, and an integer index would change what follows them:
`split_before(80)` takes a position on dates, and a label on integers.
"""

from __future__ import annotations

import inspect
import numbers
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _counts_steps(column: Any) -> bool:
    return isinstance(column, pd.Series) and pd.api.types.is_integer_dtype(column) and not column.hasnans


def _from_groups(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    given = call.arguments
    frame, name = given["df"], given.get("time_col")
    has_step = isinstance(given.get("freq"), numbers.Integral)
    if not (name and has_step and isinstance(frame, pd.DataFrame) and _counts_steps(frame.get(name))):
        return original(*args, **kwargs)
    BUG.strikes()
    given.update(df=frame.astype({name: "int64"}).set_index(name), time_col=None)
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.wrap(series, "from_group_dataframe", _from_groups, expects=["df", "time_col", "freq"])
