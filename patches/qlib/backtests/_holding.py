"""Keeps TopkDropoutStrategy from selling when it is to drop no stock, and from buying more than fit."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.stand_in import stand_in


class _Forever:
    """A `hold_thresh` that no stock reaches. Qlib compares it only with the age of a stock that it is about to sell."""

    def __init__(self, real: Any) -> None:
        self._real, self.stopped_a_sale = real, False

    def __gt__(self, age: Any) -> bool:
        self.stopped_a_sale |= not age < self._real
        return True


def hold_stocks(module: ModuleType, patcher: Patcher, only_tradable: bool) -> None:
    """Mend the strategies that have this setting. Each setting picks stocks by other code, with a bug of its own."""

    def decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
        # topk=0 is a way to sell everything.
        if strategy.n_drop != 0 or strategy.topk == 0 or bool(strategy.only_tradable) != only_tradable:
            return original(strategy, *args, **kwargs)
        is_full = len(strategy.trade_position.get_stock_list()) >= strategy.topk
        forever = _Forever(strategy.hold_thresh)
        decision = original(stand_in(strategy, hold_thresh=forever), *args, **kwargs)
        decision.strategy = strategy
        if forever.stopped_a_sale or (is_full and decision.order_list):
            patcher.bug.strikes()
        if is_full:  # otherwise Qlib itself buys no more stocks than fit
            decision.order_list.clear()
        return decision

    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", decide)
