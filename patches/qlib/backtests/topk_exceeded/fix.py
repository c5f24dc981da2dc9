"""Drops the purchases for which the sales that can be made leave no room."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._orders import after_sales, spend

BUG = Bug(__name__)


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    decision = original(strategy, *args, **kwargs)
    orders = decision.order_list
    if not (purchases := [each for each in orders if each.direction == each.BUY]):
        return decision
    sales = [each for each in orders if each.direction == each.SELL]
    position, cash = after_sales(strategy, sales)
    kept = purchases[: max(strategy.topk - len(position.get_stock_list()), 0)]
    if len(kept) < len(purchases):
        if any(each.amount for each in purchases):
            BUG.strikes()
        for order in kept:
            spend(strategy.trade_exchange, order, cash * strategy.risk_degree / len(kept))
        orders[:] = sales + kept
    return decision


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)
