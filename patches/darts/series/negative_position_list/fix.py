"""Makes a list of positions positive, if it runs from the end up to the last step."""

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
        if type(key) is list and key and all(isinstance(each, Integral) and int(each) < 0 for each in key):
            step = key[-1] - key[-2] if len(key) > 1 else 1
            if key[-1] + step >= 0:
                BUG.strikes()
                key = [range(len(series))[each] for each in key]
        return original(series, key)

    return getitem


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "TimeSeries"), "__getitem__", _indexing)  # `wrap` would slow every slice
