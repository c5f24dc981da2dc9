"""Starts a slice of the last steps at the series' start, if it would start before it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _positive(original: Any, /, slice_: slice, length: int) -> Any:
    if slice_.stop is None and slice_.start is not None and slice_.start < -length:
        BUG.strikes()
        slice_ = slice(0, None, slice_.step)
    return original(slice_, length)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "to_positive_slice", _positive, expects=["slice_", "length"])
