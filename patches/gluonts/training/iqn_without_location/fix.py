"""Takes `loc=None` as zero in `ImplicitQuantileNetworkOutput`, as the other distribution outputs do."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def apply(module: ModuleType, patcher: Patcher) -> None:
    output = patcher.expect(module, "ImplicitQuantileNetworkOutput")
    convert_argument(patcher, output, "distribution", "loc", lambda loc: 0 if loc is None else loc)
