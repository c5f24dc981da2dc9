"""Raises KeyError for a list with timestamps that the series lacks.

darts takes the last row for each of them. So only a list that fails, or that gives the last row, is looked up again.
"""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


class MissingTimestampError(KeyError, ValueError):
    """Also a ValueError, which is what darts raises if the last row doesn't fit among the others."""

    __str__ = ValueError.__str__


def _error_for(series: Any, key: list[Any]) -> MissingTimestampError | None:
    """None if the series has all of these timestamps."""
    if not (series.has_datetime_index and all(isinstance(each, pd.Timestamp) for each in key)):
        return None
    missing = [time for time, row in zip(key, series.time_index.get_indexer(key)) if row < 0]
    if not missing:
        return None
    message = (
        f"The series lacks {len(missing)} of these timestamps. The first is {missing[0]}. "
        "Keep only those that are in series.time_index."
    )
    return MissingTimestampError(refusal("darts.unknown_timestamp_in_list", message))


def _checking(original: Any) -> Any:
    @wraps(original)
    def getitem(self: Any, key: Any) -> Any:
        if not (isinstance(key, list) and key and isinstance(key[0], pd.Timestamp)):
            return original(self, key)
        try:
            found = original(self, key)
        except ValueError:
            if error := _error_for(self, key):  # no strike: darts refuses this list too, only less clearly
                raise error from None
            raise
        if found.end_time() not in reversed(key) and (error := _error_for(self, key)):
            BUG.strikes()
            raise error
        return found

    return getitem


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.expect(series, "__getitem__", ["key"])
    patcher.replace(series, "__getitem__", _checking)  # `wrap` would slow down every slice
