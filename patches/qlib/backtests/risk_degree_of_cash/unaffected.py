"""Replaces one stock with the default risk_degree, and all of them with a lower one."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10] * 5, B=[10] * 5, C=[10] * 5)
signal = ranking("C", "B", "A")
signal[WEEK[1]] = [1, 2, 3]
for topk, share in ((2, 0.95), (1, 0.5)):
    strategy = TopkDropoutStrategy(signal=signal, topk=topk, n_drop=1, risk_degree=share)
    report(backtest_daily(WEEK[1], WEEK[2], strategy, account=100_000, benchmark="A")[0])
