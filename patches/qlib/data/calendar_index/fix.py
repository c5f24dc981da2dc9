"""Finds a day in FileCalendarStorage's list of days, which Qlib searches as if it were an array."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _index(original: Any, storage: Any, /, value: Any) -> Any:
    if isinstance(value, str):
        storage.check()
        days = list(storage._read_calendar())
        if value in days:
            return days.index(value)
    return original(storage, value)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FileCalendarStorage"), "index", _index, expects=["value"])
