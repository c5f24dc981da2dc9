"""Stops a call whose location would be dropped. Adding it would shift the forecasts of networks trained without it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _distribution(original: Any, output: Any, /, distr_args: Any, loc: Any = 0, scale: Any = None) -> Any:
    if scale is None and loc is not None and torch.as_tensor(loc).any():
        BUG.strikes()
        message = (
            "This release of ImplicitQuantileNetworkOutput ignores loc unless it gets a scale. To shift the outputs, "
            "pass scale=1 as well. To keep the forecasts of a network that is trained already, leave loc out."
        )
        raise ValueError(refusal("gluonts.iqn_location_ignored", message))
    return original(output, distr_args, loc, scale)


def apply(module: ModuleType, patcher: Patcher) -> None:
    output = patcher.expect(module, "ImplicitQuantileNetworkOutput")
    patcher.wrap(output, "distribution", _distribution, expects=["distr_args", "loc", "scale"])
