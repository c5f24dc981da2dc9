"""Gives a number for its deal price, which is an error of its own."""

from observed import report
from qlib.contrib.evaluate import long_short_backtest

from compatshim.patches.qlib._toy import provide_on_threads, ranking

provide_on_threads(A=[10] * 5)
try:
    long_short_backtest(ranking("A").to_frame("score"), deal_price=10)
except TypeError as error:
    report(str(error))
