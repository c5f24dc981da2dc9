"""Hold two stocks whose prices never move. One is suspended on Wednesday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
import numpy as np
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import WeightStrategyBase
from qlib.contrib.strategy.order_generator import OrderGenWInteract


class Halves(WeightStrategyBase):  # type: ignore[misc]
    def generate_target_weight_position(self, **_: object) -> dict[str, float]:
        return {"A": 0.5, "B": 0.5}


provide_on_threads(A=[10] * 5, B=[20, 20, np.nan, 20, 20])
strategy = Halves(signal=ranking("A", "B"), order_generator_cls_or_obj=OrderGenWInteract)
worth = backtest_daily(WEEK[1], WEEK[3], strategy, account=100_000, benchmark="A")[0]["account"].tolist()
require(np.allclose(worth, 100_000, rtol=0.01), f"the account is worth {worth}")
