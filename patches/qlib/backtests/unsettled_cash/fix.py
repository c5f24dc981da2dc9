"""Adds the money that is about to be settled to the cash of the bar just recorded."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _record_bar(original: Any, account: Any, /, trade_start_time: Any, trade_end_time: Any) -> None:
    original(account, trade_start_time, trade_end_time)
    holdings = account.current_position.position
    if unsettled := holdings.get("cash_delay"):
        cashes = account.portfolio_metrics.cashes
        if cashes.get(trade_start_time) == holdings["cash"]:  # a report of the user's own may have added it
            BUG.strikes()
            cashes[trade_start_time] += unsettled


def apply(module: ModuleType, patcher: Patcher) -> None:
    account = patcher.expect(module, "Account")
    patcher.wrap(account, "update_portfolio_metrics", _record_bar, expects=["trade_start_time", "trade_end_time"])
