"""Buy and sell at the values of two fields, named without their $."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads
from qlib.backtest import Exchange, Order

provide_on_threads(A=[10] * 5)
exchange = Exchange(deal_price=("close", "factor"))
got = [exchange.get_deal_price("A", WEEK[1], WEEK[1], side) for side in (Order.BUY, Order.SELL)]
require(got == [10, 1], f"the prices are {got}")
