"""Recomputes the scales of `StdScaler` that overflowed.

It branches on the data only in eager mode on the CPU, so it traces and never waits for a GPU. It needs no float64,
which some devices lack.
"""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from .._flags import is_known_clear

BUG = Bug(__name__)


def _without_overflow(original: Any) -> Any:
    @functools.wraps(original)
    def call(self: Any, data: Any, weights: Any) -> Any:
        scaled, loc, scale = original(self, data, weights)
        if scale.device.type == "cpu" and is_known_clear(scale.isinf()):
            return scaled, loc, scale
        BUG.strikes()  # certain in eager mode on the CPU, and only possible elsewhere
        with torch.no_grad():
            deviations = (data - loc) * weights
            count = weights.sum(self.dim, keepdim=True).clamp_min(1.0)
            # In units of the mean deviation, the squares are small.
            unit = (deviations.abs() / count).sum(self.dim, keepdim=True)
            spread = unit * ((deviations / unit).square() / count).sum(self.dim, keepdim=True).sqrt()
            spread = (spread if self.keepdim else spread.squeeze(self.dim)).to(scale.dtype)
            scale = torch.where(scale.isinf() & spread.isfinite(), spread, scale)
            return (data - loc) / scale, loc, scale

    return call


def apply(module: ModuleType, patcher: Patcher) -> None:
    scaler = patcher.expect(module, "StdScaler")
    patcher.expect(scaler, "__call__", ["data", "weights"])
    patcher.replace(scaler, "__call__", _without_overflow)
