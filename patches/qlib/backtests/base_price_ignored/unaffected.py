"""Asks for the TWAP as its base price, and for the VWAP under both keys."""

import numpy as np
import pandas as pd
from observed import report
from qlib.backtest import backtest
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.contrib.strategy import TWAPStrategy
from qlib.contrib.strategy.rule_strategy import FileOrderStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

folder = provide_on_threads(A=[10, 10, 10, 10, 20])
np.array([0, 1e6, 1e6, 1e6, 1e6, 4e6], "<f4").tofile(folder / "features/a/volume.day.bin")
(folder / "calendars/day_future.txt").write_text("\n".join([*WEEK.strftime("%Y-%m-%d"), "2022-01-10"]))
orders = pd.DataFrame({"datetime": [WEEK[0]], "instrument": ["A"], "amount": [500], "direction": ["buy"]})
for config in ({"base_price": "twap"}, {"base_price": "vwap", "agg": "vwap"}):
    executor = NestedExecutor("week", SimulatorExecutor("day"), TWAPStrategy(), indicator_config={"pa_config": config})
    report(backtest(WEEK[0], WEEK[4], FileOrderStrategy(orders), executor, "A")[1]["1week"][0])
