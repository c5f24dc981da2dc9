"""Scales the purchases so that they bring the stocks to the wanted share of the account, and no further."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._orders import after_sales, price_of, spend

BUG = Bug(__name__)

_MARGIN = 0.95
"""The default. Qlib means it to keep purchases from running out of cash."""


def _build(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> None:
    original(strategy, *args, **kwargs)
    strategy._first_risk_degree = vars(strategy).get("risk_degree")


def _sizes_its_own(strategy: Any) -> bool:
    """Whether a subclass sets risk_degree as it decides, perhaps to a share of the cash that it has worked out."""
    if "risk_degree" not in vars(strategy):  # a property
        return True
    is_changed = strategy.risk_degree != vars(strategy).get("_first_risk_degree", strategy.risk_degree)
    return bool(is_changed and not type(strategy).generate_trade_decision.__module__.startswith("qlib."))


def _worth(strategy: Any, position: Any) -> Any:
    """At the last known prices. A starting stock may have none yet."""
    step, worth = strategy.trade_calendar.get_step_time(), 0.0
    for stock in sorted(position.get_stock_list()):
        price = position.position[stock].get("price")
        if price is None and not strategy.trade_exchange.check_stock_suspended(stock, *step):
            price = strategy.trade_exchange.get_close(stock, *step)
        worth += position.get_stock_amount(stock) * (price or 0)
    return worth


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    decision = original(strategy, *args, **kwargs)
    orders, exchange = decision.order_list, strategy.trade_exchange
    if not (purchases := [each for each in orders if each.direction == each.BUY]) or _sizes_its_own(strategy):
        return decision
    share = strategy.get_risk_degree(strategy.trade_calendar.get_trade_step())
    if share == strategy.risk_degree >= _MARGIN:
        return decision
    sales = [each for each in orders if each.direction == each.SELL]
    position, cash = after_sales(strategy, sales)
    held = _worth(strategy, position)
    planned, budget = cash * strategy.risk_degree, max(share * (cash + held) - held, 0)
    if budget == planned:
        return decision
    before = [each.amount for each in purchases]
    for order in purchases:  # the part of a stock that can't be bought stays in cash, as in Qlib
        part = order.amount * price_of(exchange, order) / planned if planned else 1 / len(purchases)
        spend(exchange, order, budget * part)
    if before != [each.amount for each in purchases]:
        BUG.strikes()
        orders[:] = sales + [each for each in purchases if each.amount]
    return decision


def apply(module: ModuleType, patcher: Patcher) -> None:
    strategy = patcher.expect(module, "TopkDropoutStrategy")
    patcher.wrap(strategy, "__init__", _build)
    patcher.wrap(strategy, "generate_trade_decision", _decide)
