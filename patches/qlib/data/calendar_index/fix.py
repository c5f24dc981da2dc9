"""Finds a day in FileCalendarStorage's list of days, which Qlib searches as if it were an array."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _index(original: Any, storage: Any, /, value: Any) -> Any:
    try:
        return original(storage, value)
    except (IndexError, TypeError):
        if not isinstance(value, str) or value not in (days := list(storage._read_calendar())):
            raise
    BUG.strikes()
    return days.index(value)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FileCalendarStorage"), "index", _index, expects=["value"])
