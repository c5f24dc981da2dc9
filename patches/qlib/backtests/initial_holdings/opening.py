"""Measures a report's first bar against the account as it stood when the report began.

Qlib measures it against the starting cash alone. The fix shows Qlib a report whose previous bar is that opening state.
"""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _begin_report(original: Any, account: Any, /, *args: Any, **kwargs: Any) -> None:
    original(account, *args, **kwargs)
    if not account.is_port_metr_enabled():
        return
    position, totals = account.current_position, account.accum_info
    if position.get_stock_list() or totals.get_turnover:  # an account that has traded may be used again
        account.portfolio_metrics._opening = copy.deepcopy(position), totals.get_cost, totals.get_turnover


def _worth(position: Any, start: Any, freq: str) -> Any:
    # Qlib looks prices up only for an account that has a benchmark with a start_time.
    if hasattr(position, "fill_stock_value"):
        try:
            position.fill_stock_value(start, freq if freq.endswith(("min", "minute")) else "day")
        except ValueError as error:
            BUG.strikes()
            message = (
                f"The first return needs the worth of the starting stocks, which could not be looked up: {error}. "
                'Give each one as {"amount": ..., "price": ...}.'
            )
            raise ValueError(refusal("qlib.initial_holdings", message)) from error
    return position.calculate_value()


def _record_bar(original: Any, account: Any, /, trade_start_time: Any, trade_end_time: Any) -> None:
    report = account.portfolio_metrics
    if not hasattr(report, "_opening") or not report.is_empty():
        original(account, trade_start_time, trade_end_time)
        return
    position, cost, turnover = report._opening
    worth = _worth(position, trade_start_time, account.freq)
    if (worth, cost, turnover) != (account.init_cash, 0, 0):
        BUG.strikes()
    opened = stand_in(
        report,
        is_empty=lambda: False,
        get_latest_account_value=lambda: worth,
        get_latest_total_cost=lambda: cost,
        get_latest_total_turnover=lambda: turnover,
        update_portfolio_metrics_record=report.update_portfolio_metrics_record,  # the bar goes into the real report
    )
    original(stand_in(account, portfolio_metrics=opened), trade_start_time, trade_end_time)
    del report._opening


def mend(module: ModuleType, patcher: Patcher) -> None:
    account = patcher.expect(module, "Account")
    patcher.wrap(account, "reset_report", _begin_report)
    patcher.wrap(account, "update_portfolio_metrics", _record_bar, expects=["trade_start_time", "trade_end_time"])
