"""Starts from an amount of cash."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10, 11, 12, 13, 14], B=[20] * 5)
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=20_000, benchmark="A")[0])
