"""Replaces its one stock, which can be sold."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10] * 5, B=[20] * 5)
signal = ranking("A", "B")
signal.loc[WEEK[0]] = [0, 1]
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=1)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=50_000, benchmark="A")[0])
