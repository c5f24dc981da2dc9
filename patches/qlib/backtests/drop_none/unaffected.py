"""Drops no stock, and has a hold_thresh that its stock falls one day short of."""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10] * 5, B=[10] * 5)
signal = pd.Series([1, 0] * 5, pd.MultiIndex.from_product([WEEK, ["A", "B"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=0, risk_degree=0.5, hold_thresh=3)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=20_000, benchmark="A")[0], strategy.hold_thresh)
