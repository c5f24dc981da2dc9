"""Order 20 shares at 100 with a cash of 995."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads
from qlib.backtest.decision import Order
from qlib.backtest.exchange import Exchange
from qlib.backtest.position import Position

provide_on_threads(A=[100] * 5)
exchange = Exchange(start_time=WEEK[0], end_time=WEEK[3], deal_price="close", trade_unit=1, open_cost=0.001, min_cost=0)
position = Position(cash=995)
exchange.deal_order(Order("A", 20, Order.BUY, WEEK[1], WEEK[1]), position=position)
require(position.get_stock_amount("A") == 9, f"the cash is {position.get_cash()}")
