"""Makes a list of positions positive, if it runs without a gap up to the last step of an integer index."""

from __future__ import annotations

from functools import wraps
from numbers import Integral
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _indexing(original: Any) -> Any:
    @wraps(original)
    def getitem(series: Any, key: Any) -> Any:
        is_positions = type(key) is list and key and all(isinstance(each, Integral) for each in key)
        if is_positions and series.has_range_index and key == list(range(-len(series), 0)[-len(key) :]):
            BUG.strikes()
            key = [len(series) + each for each in key]
        return original(series, key)

    return getitem


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "TimeSeries"), "__getitem__", _indexing)  # `wrap` would slow every slice
