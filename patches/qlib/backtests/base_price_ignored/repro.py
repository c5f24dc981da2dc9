"""Buy evenly over a week, at 12 on average. Half of the week's volume is on Friday, so its VWAP is 15."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide_on_threads
from qlib.backtest import backtest
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.contrib.strategy import TWAPStrategy
from qlib.contrib.strategy.rule_strategy import FileOrderStrategy

folder = provide_on_threads(A=[10, 10, 10, 10, 20])
np.array([0, 1e6, 1e6, 1e6, 1e6, 4e6], "<f4").tofile(folder / "features/a/volume.day.bin")
(folder / "calendars/day_future.txt").write_text("\n".join([*WEEK.strftime("%Y-%m-%d"), "2022-01-10"]))
orders = pd.DataFrame({"datetime": [WEEK[0]], "instrument": ["A"], "amount": [500], "direction": ["buy"]})
config = {"pa_config": {"base_price": "vwap"}}
executor = NestedExecutor("week", SimulatorExecutor("day"), TWAPStrategy(), indicator_config=config)
indicators, _ = backtest(WEEK[0], WEEK[4], FileOrderStrategy(orders), executor, "A")[1]["1week"]
got = indicators["pa"].item()
require(np.isclose(got, 1 - 12 / 15), f"the price advantage is {got}")
