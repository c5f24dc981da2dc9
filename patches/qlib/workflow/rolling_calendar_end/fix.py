"""Refuses to shift a segment's start off the calendar, also by a single day."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _shift(original: Any, adjuster: Any, /, seg: Any, *args: Any, **kwargs: Any) -> Any:
    shifted = original(adjuster, seg, *args, **kwargs)
    if shifted[0] is None and seg[0] is not None:
        BUG.strikes()
        raise KeyError(f"Shifted, the segment {seg} would start after the calendar's last day")
    return shifted


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeAdjuster"), "shift", _shift, expects=["seg"])
