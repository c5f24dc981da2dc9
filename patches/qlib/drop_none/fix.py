"""Keeps TopkDropoutStrategy from selling when it is to drop no stock, by making none old enough to sell."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._temporary import attribute


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    # With only_tradable it picks stocks by other code, and would buy one too many if it could not sell.
    if strategy.n_drop != 0 or strategy.method_sell != "bottom" or strategy.only_tradable:
        return original(strategy, *args, **kwargs)
    with attribute(strategy, "hold_thresh", math.inf):
        return original(strategy, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)
