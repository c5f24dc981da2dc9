"""Answers tail(0) with head(0)."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _tail(original: Any, series: Any, /, size: Any = 5, axis: Any = 0) -> Any:
    if size != 0:
        return original(series, size, axis)
    BUG.strikes()
    return series.head(0, axis)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "tail", _tail, expects=["size", "axis"])
