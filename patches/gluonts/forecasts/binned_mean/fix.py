"""Multiplies the mean by the number of bins again."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _mean(original: Any, distribution: Any, /) -> Any:
    if distribution.numb_bins > 1:
        BUG.strikes()
    return original(distribution) * distribution.numb_bins


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "BinnedUniforms"), "mean", _mean)
