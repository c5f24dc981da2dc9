"""Counts a negative position from the end of the part."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _get(original: Any, part: Any, /, i: Any) -> Any:
    if part.axis == 0 and i < 0:
        BUG.strikes()
        i = range(len(part))[i]
    return original(part, i)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "SplitTimeSeriesSequence"), "__getitem__", _get, expects=["i"])
