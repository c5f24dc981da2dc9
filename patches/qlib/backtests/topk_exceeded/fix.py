"""Drops the purchases for which the sales that can be made leave no room."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _after_sales(strategy: Any, sales: list[Any]) -> tuple[int, float]:
    """The number of stocks still held, and the cash."""
    position = copy.deepcopy(strategy.trade_position)
    cash = position.get_cash()
    for order in sales:
        value, cost, _ = strategy.trade_exchange.deal_order(copy.copy(order), position=position)
        cash += value - cost
    return len(position.get_stock_list()), cash


def _spend(exchange: Any, order: Any, budget: float) -> None:
    where = order.stock_id, order.start_time, order.end_time
    amount = budget / exchange.get_deal_price(*where, direction=order.direction)
    order.amount = exchange.round_amount_by_trade_unit(amount, exchange.get_factor(*where))


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    decision = original(strategy, *args, **kwargs)
    orders = decision.order_list
    if not (purchases := [each for each in orders if each.direction == each.BUY]):
        return decision
    sales = [each for each in orders if each.direction == each.SELL]
    held, cash = _after_sales(strategy, sales)
    kept = purchases[: max(strategy.topk - held, 0)]
    if len(kept) < len(purchases):
        if any(each.amount for each in purchases):
            BUG.strikes()
        for order in kept:
            _spend(strategy.trade_exchange, order, cash * strategy.risk_degree / len(kept))
        orders[:] = sales + kept
    return decision


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)
