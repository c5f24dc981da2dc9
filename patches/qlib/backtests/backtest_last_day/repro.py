"""Buy a stock on Tuesday, and hold it until Friday, when the data ends."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.backtest.utils import TradeCalendarManager
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide(A=[10, 10, 11, 12, 13])
signal = pd.Series(1.0, pd.MultiIndex.from_product([WEEK, ["A"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=1, n_drop=1, risk_degree=0.5, hold_thresh=5)
report, _ = backtest_daily(WEEK[1], WEEK[-1], strategy, account=20_000, benchmark="A")
require(np.allclose(report["value"], [10_000, 11_000, 12_000, 13_000]), f"the holding is worth {report['value']}")

whole_week = TradeCalendarManager("week", WEEK[0], WEEK[-1]).get_step_time()
require(whole_week == (WEEK[0], pd.Timestamp("2022-01-07 23:59:59")), f"the last weekly bar is {whole_week}")
