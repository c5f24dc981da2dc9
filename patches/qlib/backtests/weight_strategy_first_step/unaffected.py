"""Wants a stock that was suspended on the day before the backtest."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import WeightStrategyBase

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking


class AllInA(WeightStrategyBase):
    def generate_target_weight_position(self, **_):
        return {"A": 1.0}


provide_on_threads(A=[float("nan"), 11, 12, 13, 14], B=[10] * 5)
report(backtest_daily(WEEK[1], WEEK[3], AllInA(signal=ranking("A")), account=20_000, benchmark="B")[0])
