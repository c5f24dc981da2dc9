"""Ends its backtest on Thursday, one day before the calendar ends."""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10, 10, 11, 12, 13])
signal = pd.Series(1.0, pd.MultiIndex.from_product([WEEK, ["A"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=1, risk_degree=0.5, hold_thresh=5)
report(backtest_daily(WEEK[1], WEEK[3], strategy, account=20_000, benchmark="A")[0])
