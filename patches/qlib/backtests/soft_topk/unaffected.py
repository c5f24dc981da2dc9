"""Has its own constructor, and sells enough to fill both of the best stocks."""

import pandas as pd
from observed import report
from qlib.backtest.position import Position
from qlib.contrib.strategy import SoftTopkStrategy, WeightStrategyBase


class Soft(SoftTopkStrategy):
    def __init__(self, signal):
        WeightStrategyBase.__init__(self, signal=signal)
        self.topk, self.max_sold_weight, self.buy_method = 2, 1.0, "first_fill"


day = pd.Timestamp("2022-01-03")
signal = pd.Series([1, 2, 3], pd.MultiIndex.from_product([[day], list("ABC")], names=["datetime", "instrument"]))
current = Position(0, {"A": {"amount": 1, "price": 10}})
report(sorted(Soft(signal).generate_target_weight_position(signal[day], current, None, None).items()))
