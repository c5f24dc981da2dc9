"""Buy the better of two stocks on Tuesday, and keep it when the other becomes better."""

from compatshim.kit.repro import require
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide(A=[10] * 5, B=[10] * 5)
index = pd.MultiIndex.from_product([WEEK, ["A", "B"]], names=["datetime", "instrument"])
signal = pd.Series([1, 0] + [0, 1] * 4, index)
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=0, only_tradable=True, risk_degree=0.5)
_, positions = backtest_daily(WEEK[1], WEEK[3], strategy, account=20_000, benchmark="A")
held = [position.get_stock_amount_dict() for position in positions.values()]
require(held == [{"A": 1000}] * 3, f"the stock was replaced: {held}")
