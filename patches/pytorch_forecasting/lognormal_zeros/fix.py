"""Scores a target of 0 as a tiny positive number, because the log-normal distribution rejects it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher

_TINY = 1e-12  # as in the releases that have the fix


def _loss(original: Any, metric: Any, /, y_pred: Any, y_actual: Any) -> Any:
    # A subclass may have put in a distribution that accepts zeros.
    if (y_actual == 0).any() and type(metric.map_x_to_distribution(y_pred)) is torch.distributions.LogNormal:
        y_actual = y_actual.to(torch.promote_types(y_actual.dtype, torch.float32)).masked_fill(y_actual == 0, _TINY)
    return original(metric, y_pred, y_actual)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "LogNormalDistributionLoss"), "loss", _loss, expects=["y_pred", "y_actual"])
