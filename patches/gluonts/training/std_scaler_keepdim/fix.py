"""Has `StdScaler` keep its axis while it computes."""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any, NamedTuple

from compatshim import Bug, Patcher

BUG = Bug(__name__)


class _Settings(NamedTuple):
    """All that upstream's method reads of a scaler. torch.compile can build this, but no copy of the scaler."""

    dim: int
    minimum_scale: float
    keepdim: bool


def _dropping_last(original: Any) -> Any:
    @wraps(original)
    def call(self: Any, data: Any, weights: Any) -> Any:
        # Where no longer axis comes before it, broadcasting puts the dropped one back.
        if self.keepdim or all(size == 1 for size in data.shape[: self.dim]):
            return original(self, data, weights)
        BUG.strikes()
        scaled, loc, scale = original(_Settings(self.dim, self.minimum_scale, True), data, weights)
        return scaled, loc.squeeze(self.dim), scale.squeeze(self.dim)

    return call


def apply(module: ModuleType, patcher: Patcher) -> None:
    scaler = patcher.expect(module, "StdScaler")
    patcher.expect(scaler, "__call__", ["data", "weights"])
    patcher.replace(scaler, "__call__", _dropping_last)
