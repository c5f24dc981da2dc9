"""Drops no stock, and the one that it holds stays the better of the two."""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10] * 5, B=[10] * 5)
signal = pd.Series([1, 0] * 5, pd.MultiIndex.from_product([WEEK, ["A", "B"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=0, only_tradable=True, risk_degree=0.5)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=20_000, benchmark="A")[0])
