"""Turns a list of one or two positions into a slice, which keeps the frequency of a series' dates."""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _as_slice(key: list[Any], length: int) -> slice | None:
    """None unless the key holds rising positions that are in range."""
    if not all((type(each) is int or isinstance(each, np.int64)) and -length <= each < length for each in key):
        return None
    first, last = int(key[0]) % length, int(key[-1]) % length
    return slice(first, last + 1, max(last - first, 1)) if len(key) == 1 or first < last else None


def apply(module: ModuleType, patcher: Patcher) -> None:
    series_class = patcher.expect(module, "TimeSeries")

    def make(original: Any) -> Any:
        @wraps(original)
        def getitem(self: Any, key: Any) -> Any:
            is_short = isinstance(key, list) and 1 <= len(key) <= 2
            if is_short and self.has_datetime_index and (rows := _as_slice(key, len(self))):
                # While a series is an xarray, up to darts 0.35, adjacent rows get the series' own frequency.
                if rows.step > 1 or not hasattr(self, "_xa"):
                    BUG.strikes()
                return series_class.__getitem__(self, rows)  # not `original`: outer patches mend slices too
            return original(self, key)

        return getitem

    patcher.expect(series_class, "__getitem__", ["key"])
    patcher.replace(series_class, "__getitem__", make)  # `wrap` would slow down every slice
