"""Takes `loc=None` as zero in `ImplicitQuantileNetworkOutput`, as the other distribution outputs do."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _distribution(original: Any, output: Any, /, distr_args: Any, loc: Any = 0, scale: Any = None) -> Any:
    if loc is None and scale is not None:  # without a scale, upstream doesn't use the location
        BUG.strikes()
        loc = 0
    return original(output, distr_args, loc, scale)


def apply(module: ModuleType, patcher: Patcher) -> None:
    output = patcher.expect(module, "ImplicitQuantileNetworkOutput")
    patcher.wrap(output, "distribution", _distribution, expects=["distr_args", "loc", "scale"])
