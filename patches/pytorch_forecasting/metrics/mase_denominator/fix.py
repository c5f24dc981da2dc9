"""Turns MASE's scale into the mean of the differences."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_GUARD = 1e-6
"""Upstream adds it to the scale, so as not to divide by 0."""


def _steps(target: Any, lengths: Any, encoder_target: Any, encoder_lengths: Any) -> Any:
    return lengths + encoder_lengths


def _scale(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    scale = original(*args, **kwargs)
    too_small = scale - _GUARD
    if too_small.any():
        BUG.strikes()
    # Up to 1.1 it is no static method, and the metric comes first.
    return scale + too_small / (_steps(*args[len(args) + len(kwargs) - 4 :], **kwargs) - 1)


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["target", "lengths", "encoder_target", "encoder_lengths"]
    patcher.wrap(patcher.expect(module, "MASE"), "calculate_scaling", _scale, expects=parameters)
