"""Spread an order over Wednesday and Thursday, when the stock is suspended on Thursday."""

from compatshim.kit.repro import require
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.backtest import backtest
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy, TWAPStrategy

provide(A=[10, 10, 12, float("nan"), 10])
signal = pd.Series(1.0, pd.MultiIndex.from_product([WEEK, ["A"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=1)
executor = NestedExecutor("2day", SimulatorExecutor("day"), TWAPStrategy())
_, indicators = backtest(WEEK[2], WEEK[3], strategy, executor, benchmark="A", account=1e6)
base = indicators["2day"][1].order_indicator_his[WEEK[2]].get_index_data("base_price").to_dict()
require(base == {"A": 12}, f"the base price is {base}, not Wednesday's")
