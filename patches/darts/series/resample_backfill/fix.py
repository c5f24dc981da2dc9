"""Respells the documented "backfill" as "bfill", which is the name that resample knows."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _respelled(method: Any) -> Any:
    if method != "backfill":
        return method
    BUG.strikes()
    return "bfill"


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    convert_argument(patcher, series, "resample", "method", _respelled)
