"""Adds a trade to the totals that all levels share, even if the level that makes it has no report."""

from __future__ import annotations

from contextlib import suppress
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)
_UNREPORTED = "_has_unreported_trades"


def _count_trade(original: Any, account: Any, /, *args: Any, **kwargs: Any) -> None:
    if account.is_port_metr_enabled() or account.current_position.skip_update():
        original(account, *args, **kwargs)
        return
    vars(account.accum_info)[_UNREPORTED] = True
    with suppress(KeyError):  # a holding without a price has no profit, which is added after the cost
        original(stand_in(account, is_port_metr_enabled=lambda: True), *args, **kwargs)


def _record_bar(original: Any, account: Any, /, *args: Any, **kwargs: Any) -> Any:
    if vars(account.accum_info).pop(_UNREPORTED, False):
        BUG.strikes()
    return original(account, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    account = patcher.expect(module, "Account")
    patcher.wrap(account, "_update_state_from_order", _count_trade)
    patcher.wrap(account, "update_portfolio_metrics", _record_bar)
