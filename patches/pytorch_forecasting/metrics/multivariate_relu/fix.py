"""Gives a multivariate distribution transforms whose log-determinant is a tensor."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch
from pytorch_forecasting.data.encoders import MinusOneTransform, ReLuTransform

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _zeros(x: Any, y: Any) -> Any:
    BUG.strikes()
    return torch.zeros_like(x)


def _distribution(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> Any:
    distribution = original(loss, *args, **kwargs)
    distribution.transforms = [
        stand_in(each, log_abs_det_jacobian=_zeros) if type(each) in (MinusOneTransform, ReLuTransform) else each
        for each in distribution.transforms
    ]
    return distribution


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MultivariateNormalDistributionLoss"), "map_x_to_distribution", _distribution)
