"""Sizes the purchases of a TopkDropoutStrategy anew."""

from __future__ import annotations

import copy
from typing import Any


def after_sales(strategy: Any, sales: list[Any]) -> tuple[Any, float]:
    """What is still held, and the cash."""
    position = copy.deepcopy(strategy.trade_position)
    cash = position.get_cash()
    for order in sales:
        value, cost, _ = strategy.trade_exchange.deal_order(copy.copy(order), position=position)
        cash += value - cost
    return position, cash


def price_of(exchange: Any, order: Any) -> Any:
    return exchange.get_deal_price(order.stock_id, order.start_time, order.end_time, direction=order.direction)


def spend(exchange: Any, order: Any, budget: float) -> None:
    factor = exchange.get_factor(order.stock_id, order.start_time, order.end_time)
    order.amount = exchange.round_amount_by_trade_unit(budget / price_of(exchange, order), factor)
