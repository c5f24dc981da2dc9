"""Runs a method on a stand-in that has its own frame of static covariates."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._static_frames import is_renamed, with_own_frame

BUG = Bug(__name__)


def _apart(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(twin := with_own_frame(series), *args, **kwargs)
    if is_renamed(twin, series):
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("window_transform", "quantile"):
        patcher.wrap(patcher.expect(module, "TimeSeries"), name, _apart)
