"""Prices a purchase again with one unit less, if it costs more than there is cash."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_ROUNDING = 1e-6
"""Prices are stored as float32, so a smaller share of the cash is no overdraft."""


def _price(original: Any, exchange: Any, /, order: Any, position: Any, *args: Any, **kwargs: Any) -> Any:
    _, value, cost = result = original(exchange, order, position, *args, **kwargs)
    is_purchase = position is not None and order.direction == order.BUY and value > 0
    if not (is_purchase and value + cost > position.get_cash() * (1 + _ROUNDING)):
        return result
    if (unit := exchange.get_amount_of_trade_unit(order.factor)) is None:
        return result
    BUG.strikes()
    smaller = copy.copy(order)
    smaller.amount = max(order.deal_amount - unit, 0)
    result = original(exchange, smaller, position, *args, **kwargs)
    order.deal_amount = smaller.deal_amount
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Exchange"), "_calc_trade_info_by_order", _price, expects=["order", "position"])
