"""Computes the returns of long_short_backtest with today's exchange, if Qlib's own attempt can't build one."""

from __future__ import annotations

import inspect
from functools import partial
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _returns(
    module: ModuleType, pred: Any, topk: int, shift: int, deal_price: Any, limit_threshold: Any
) -> dict[str, Any]:
    scores = (pred["score"] if isinstance(pred, pd.DataFrame) else pred).dropna()
    calendar = pd.DatetimeIndex(module.D.calendar())
    steps = {
        calendar[position]: each.droplevel("datetime").sort_values(ascending=False).index
        for day, each in scores.groupby(level="datetime")
        if day in calendar and 0 <= (position := calendar.get_loc(day) + shift) < len(calendar)
    }
    rows = {}
    if steps:
        price = deal_price or module.C.deal_price
        price = price if "$" in price else f"${price}"
        field = f"Ref({price}, -1) / ({price}) - 1"
        exchange = module.get_exchange(
            start_time=min(steps),
            end_time=max(steps),
            codes=list(scores.index.unique("instrument")),
            subscribe_fields=[field],
            limit_threshold=limit_threshold,
        )
        rows = {day: _of_day(exchange, field, day, ranked, topk) for day, ranked in steps.items()}
    table = pd.DataFrame(list(rows.values()), pd.DatetimeIndex(list(rows)), ["long", "short", "long_short"], float)
    return dict(table.items())


def _of_day(exchange: Any, field: str, day: Any, ranked: Any, topk: int) -> tuple[float, float, float]:
    def mean(stocks: Any) -> Any:
        """A stock without a next price earns nothing."""
        return (
            pd.Series([exchange.get_quote_info(each, day, day, field) for each in stocks], dtype=float).fillna(0).mean()
        )

    market = mean(each for each in ranked if not exchange.check_stock_suspended(each, day, day))
    best, worst = (
        mean(each for each in side[:topk] if exchange.is_stock_tradable(each, day, day))
        for side in (ranked, ranked[::-1])
    )
    return best - market, market - worst, best - worst


def _backtest(module: ModuleType, original: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(*args, **kwargs)
    except ValueError as error:
        if not str(error).startswith("Get Unexpected arguments"):
            raise
    BUG.strikes()
    call = inspect.signature(original).bind(*args, **kwargs)
    call.apply_defaults()
    given = call.arguments
    if given["open_cost"] or given["close_cost"]:
        message = "long_short_backtest takes no costs off its returns. Leave open_cost and close_cost at 0."
        raise ValueError(refusal("qlib.long_short_backtest", message))
    return _returns(module, *(given[name] for name in ("pred", "topk", "shift", "deal_price", "limit_threshold")))


def apply(module: ModuleType, patcher: Patcher) -> None:
    expected = ["pred", "topk", "shift", "deal_price", "limit_threshold", "open_cost", "close_cost"]
    patcher.wrap(module, "long_short_backtest", partial(_backtest, module), expects=expected)
