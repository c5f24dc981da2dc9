"""Shows the order generator the last known price of a held stock that has none today."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _generate(original: Any, generator: Any, /, current: Any, trade_exchange: Any, *args: Any, **kwargs: Any) -> Any:
    def get_deal_price(stock_id: str, *others: Any, **named: Any) -> Any:
        price = trade_exchange.get_deal_price(stock_id, *others, **named)
        if (price is None or math.isnan(price)) and current.check_stock(stock_id):
            BUG.strikes()
            return current.get_stock_price(stock_id)
        return price

    return original(generator, current, stand_in(trade_exchange, get_deal_price=get_deal_price), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    generator, name = patcher.expect(module, "OrderGenWInteract"), "generate_order_list_from_target_weight_position"
    patcher.wrap(generator, name, _generate, expects=["current", "trade_exchange"])
