"""Keeps TopkDropoutStrategy with only_tradable from replacing a stock when it is to drop none.

No stock is old enough to sell during the call, and a full portfolio loses the order for the replacement.
"""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._temporary import attribute


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    if strategy.n_drop != 0 or strategy.method_sell != "bottom" or not strategy.only_tradable:
        return original(strategy, *args, **kwargs)
    room = strategy.topk - len(strategy.trade_position.get_stock_list())
    if room < 0:  # its sales bring it down to topk
        return original(strategy, *args, **kwargs)
    with attribute(strategy, "hold_thresh", math.inf):
        decision = original(strategy, *args, **kwargs)
    if room == 0:  # with any room, it picks no more stocks than fit
        decision.order_list.clear()
    return decision


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)
