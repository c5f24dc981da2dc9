"""Fills whatever NaN Qlib's Fillna has left in its group of columns.

Qlib writes through `df.values`, which may be a copy or read-only. It still goes first: where its write works, the
frame keeps its one block of memory, and later processors that write the same way depend on that.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from .._fitted.feed import Feed

BUG = Bug(__name__)
_FEED = Feed("qlib.fillna", BUG)
guard = _FEED.guard


def apply(module: ModuleType, patcher: Patcher) -> None:
    columns_of = patcher.expect(module, "get_group_columns")

    def fill(original: Any, processor: Any, /, df: Any) -> Any:
        if processor.fields_group is None or not isinstance(df, pd.DataFrame):
            return original(processor, df)
        try:
            df, crashed = original(processor, df), False
        except (TypeError, ValueError):  # a column of text, or a read-only array
            crashed = True
        columns = columns_of(df, processor.fields_group)
        left_gaps = pd.isna(processor.fill_value) is not True and df[columns].isna().to_numpy().any()
        if crashed or left_gaps:
            BUG.strikes()
        if left_gaps:
            _FEED.note()
            df[columns] = df[columns].fillna(processor.fill_value)
        return df

    patcher.wrap(patcher.expect(module, "Fillna"), "__call__", fill, expects=["df"])
