"""Respells the documented "backfill" as "bfill", which is the name that resample knows."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    convert_argument(patcher, series, "resample", "method", lambda method: "bfill" if method == "backfill" else method)
