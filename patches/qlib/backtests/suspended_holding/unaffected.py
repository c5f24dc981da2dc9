"""Has a stock that is suspended before it is bought."""

from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import WeightStrategyBase
from qlib.contrib.strategy.order_generator import OrderGenWInteract

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking


class Halves(WeightStrategyBase):
    def generate_target_weight_position(self, **_: object) -> dict[str, float]:
        return {"A": 0.5, "B": 0.5}


provide_on_threads(A=[10] * 5, B=[20, float("nan"), 20, 21, 22])
strategy = Halves(signal=ranking("A", "B"), order_generator_cls_or_obj=OrderGenWInteract)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=100_000, benchmark="A")[0])
