"""Keeps TopkDropoutStrategy from selling when it is to drop no stock, and from buying more than fit."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._temporary import attribute


def hold_stocks(module: ModuleType, patcher: Patcher, only_tradable: bool) -> None:
    """Mend the strategies that have this setting. Each setting picks stocks by other code, with a bug of its own."""

    def decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
        # topk=0 is a way to sell everything.
        if strategy.n_drop != 0 or strategy.topk == 0 or bool(strategy.only_tradable) != only_tradable:
            return original(strategy, *args, **kwargs)
        is_full = len(strategy.trade_position.get_stock_list()) >= strategy.topk
        with attribute(strategy, "hold_thresh", math.inf):  # no stock is old enough to sell
            decision = original(strategy, *args, **kwargs)
        if is_full:  # with any room, it picks no more stocks than fit
            decision.order_list.clear()
        return decision

    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", decide)
