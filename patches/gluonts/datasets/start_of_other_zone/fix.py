"""Drops a start's time zone before the cache sees it. A period drops it anyway."""

from __future__ import annotations

from datetime import datetime
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _as_period(original: Any, /, val: Any, freq: Any) -> Any:
    if not isinstance(val, datetime) or val.tzinfo is None:
        return original(val, freq)
    period = original(val.replace(tzinfo=None), freq)
    if period != original(val, freq):
        BUG.strikes()
    return period


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_as_period", _as_period, expects=["val", "freq"])
