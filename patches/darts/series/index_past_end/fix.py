"""Drops the last point of a generated integer index if it lies past `end`, as a date index never has one there."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _generate_index(original: Any, /, start: Any = None, end: Any = None, *args: Any, **kwargs: Any) -> Any:
    index = original(start, end, *args, **kwargs)
    if isinstance(index, pd.RangeIndex) and end is not None and len(index) and (index[-1] - end) * index.step > 0:
        BUG.strikes()
        return index[:-1]
    return index


def apply(module: ModuleType, patcher: Patcher) -> None:
    # The function moved between the two targets in darts 0.29.
    if getattr(vars(module).get("generate_index"), "__module__", None) == module.__name__:
        patcher.wrap(module, "generate_index", _generate_index, expects=["start", "end"])
