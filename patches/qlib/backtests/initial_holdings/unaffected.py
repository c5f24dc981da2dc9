"""Starts with a stock that has a price, but none of its shares, so the account is worth its cash."""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10, 11, 12, 13, 14], B=[20] * 5)
signal = pd.Series([1, 0] * 5, pd.MultiIndex.from_product([WEEK, ["A", "B"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=2, n_drop=1, hold_thresh=5)
account = {"cash": 20_000, "B": {"amount": 0, "price": 20}}
report(backtest_daily(WEEK[2], WEEK[3], strategy, account=account, benchmark="A")[0])
