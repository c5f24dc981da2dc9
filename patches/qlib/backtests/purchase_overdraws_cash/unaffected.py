"""Orders more than the cash buys, which is rounded down."""

from observed import report
from qlib.backtest.decision import Order
from qlib.backtest.exchange import Exchange
from qlib.backtest.position import Position

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[100] * 5)
exchange = Exchange(start_time=WEEK[0], end_time=WEEK[3], deal_price="close", trade_unit=1, open_cost=0.001, min_cost=0)
position = Position(cash=985)
report(exchange.deal_order(Order("A", 20, Order.BUY, WEEK[1], WEEK[1]), position=position), position.get_cash())
