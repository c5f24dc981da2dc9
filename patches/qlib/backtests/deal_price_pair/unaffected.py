"""Gives a pair of expressions that don't start with a $, and need none."""

from observed import report
from qlib.backtest import Exchange, Order

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10, 11, 12, 13, 14])
exchange = Exchange(deal_price=("Ref($close, 1)", "0.99 * $close"))
report([exchange.get_deal_price("A", WEEK[1], WEEK[1], side) for side in (Order.BUY, Order.SELL)])
