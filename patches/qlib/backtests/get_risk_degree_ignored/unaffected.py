"""Has a get_risk_degree that agrees with its risk_degree."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking


class Half(TopkDropoutStrategy):
    def get_risk_degree(self, trade_step=None):
        return 0.5


provide_on_threads(A=[10] * 5)
strategy = Half(signal=ranking("A"), topk=1, n_drop=1, risk_degree=0.5)
report(backtest_daily(WEEK[1], WEEK[2], strategy, account=100_000, benchmark="A")[0])
