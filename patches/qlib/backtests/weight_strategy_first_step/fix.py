"""Shows the order generator the quotes of the step before the exchange's first."""

from __future__ import annotations

import copy
import inspect
from types import ModuleType
from typing import Any

import pandas as pd
from qlib.data.data import DatasetProvider

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


class _Quotes:
    """Answers for the earlier step from its own quotes."""

    def __init__(self, own: Any, earlier: Any, earlier_start: Any) -> None:
        self._own, self._earlier, self._earlier_start = own, earlier, earlier_start

    def get_data(self, stock_id: str, start_time: Any, *args: Any, **kwargs: Any) -> Any:
        is_earlier = start_time == self._earlier_start and stock_id in self._earlier.get_all_stock()
        return (self._earlier if is_earlier else self._own).get_data(stock_id, start_time, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)


def _starts_after(exchange: Any, time: Any) -> bool:
    loads_from_qlib = getattr(getattr(exchange, "get_quote_from_qlib", None), "__module__", "").startswith("qlib.")
    start = getattr(exchange, "start_time", None)
    return loads_from_qlib and start is not None and time is not None and pd.Timestamp(time) < pd.Timestamp(start)


def _earlier_quotes(exchange: Any, stocks: Any, start: Any, end: Any) -> Any:
    listed = DatasetProvider.get_instruments_d(exchange.codes, exchange.freq)
    wanted = [stock for stock in listed if stock in stocks]
    if not wanted:
        return None
    codes = {stock: listed[stock] for stock in wanted} if isinstance(listed, dict) else wanted
    # Whole days, because an operator such as DayCumsum takes no less.
    first, last = pd.Timestamp(start).normalize(), pd.Timestamp(end).replace(hour=23, minute=59, second=59)
    earlier = stand_in(exchange, codes=codes, start_time=first, end_time=last)
    earlier.get_quote_from_qlib()
    return None if earlier.quote_df.empty else exchange.quote_cls(earlier.quote_df, exchange.freq)


def _valued(position: Any, exchange: Any, start: Any, end: Any) -> Any:
    """At that step's closes, as in any later step. Qlib gives a stock without a price the first day's own close."""
    position = copy.deepcopy(position)
    for stock in position.get_stock_list():
        if not exchange.check_stock_suspended(stock, start, end):
            position.update_stock_price(stock, exchange.get_close(stock, start, end))
    return position


def _generate(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    orders, call = original(*args, **kwargs), inspect.signature(original).bind(*args, **kwargs)
    given = call.arguments
    exchange, weights = given["trade_exchange"], given["target_weight_position"]
    step = given["pred_start_time"], given["pred_end_time"]
    if weights is None or not _starts_after(exchange, step[0]):
        return orders
    held = set(given["current"].get_stock_list())  # Qlib sizes these by their recorded prices
    new = {stock for stock in weights if weights[stock] and stock not in held}
    if not new or (earlier := _earlier_quotes(exchange, new | held, *step)) is None:
        return orders
    shown = stand_in(exchange, quote=_Quotes(exchange.quote, earlier, step[0]))
    trading = given["trade_start_time"], given["trade_end_time"]
    missed = (each for each in new if shown.is_stock_tradable(each, *step) > exchange.is_stock_tradable(each, *step))
    if not any(exchange.is_stock_tradable(each, *trading) for each in missed):
        return orders
    given.update(trade_exchange=shown, current=_valued(given["current"], shown, *step))
    corrected = original(*call.args, **call.kwargs)
    if corrected != orders:
        BUG.strikes()
    return corrected


def apply(module: ModuleType, patcher: Patcher) -> None:
    generator, name = patcher.expect(module, "OrderGenWOInteract"), "generate_order_list_from_target_weight_position"
    expected = ["current", "trade_exchange", "target_weight_position", "pred_start_time", "trade_start_time"]
    patcher.wrap(generator, name, _generate, expects=expected)
