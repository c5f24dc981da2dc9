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
    # With more than topk stocks it would go on buying. Besides, topk=0 is a way to sell everything.
    if len(strategy.trade_position.get_stock_list()) > strategy.topk:
        return original(strategy, *args, **kwargs)
    with attribute(strategy, "hold_thresh", math.inf):
        return original(strategy, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)
