"""Names no benchmark, on a market that has the default one."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10, 10, 11, 12, 13], SH000300=[10, 11, 12, 13, 14])
strategy = TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1)
report(backtest_daily(WEEK[1], WEEK[2], strategy, account=20_000, benchmark=None)[0])
