"""Turns MASE's scale into the mean of the differences."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_GUARD = 1e-6
"""Upstream adds it to the scale, so as not to divide by 0."""


def _scale(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    scale, given = original(*args, **kwargs), inspect.signature(original).bind(*args, **kwargs).arguments
    if (scale > _GUARD).any():
        BUG.strikes()
    return scale + (scale - _GUARD) / (given["lengths"] + given["encoder_lengths"] - 1)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MASE"), "calculate_scaling", _scale, expects=["lengths", "encoder_lengths"])
