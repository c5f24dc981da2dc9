"""Put half of the account into one stock on Tuesday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import WeightStrategyBase


class AllInA(WeightStrategyBase):  # type: ignore[misc]
    def generate_target_weight_position(self, **_: object) -> dict[str, float]:
        return {"A": 1.0}


provide_on_threads(A=[10, 11, 12, 13, 14])
strategy = AllInA(signal=ranking("A"), risk_degree=0.5)
_, positions = backtest_daily(WEEK[1], WEEK[1], strategy, account=20_000, benchmark="A")
held = positions[WEEK[1]].get_stock_amount_dict()
require(held == {"A": 1000}, f"after the first step it holds {held}")
