"""Open an account on Wednesday with cash and two stocks, one of which was last traded on Tuesday, and hold them."""

from compatshim.kit.repro import require
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide(A=[10, 11, 12, 13, 14], B=[20, 21, float("nan"), 23, 24])
signal = pd.Series(1.0, pd.MultiIndex.from_product([WEEK, ["A", "B"]], names=["datetime", "instrument"]))
strategy = TopkDropoutStrategy(signal=signal, topk=2, n_drop=1, hold_thresh=5)
account = {"cash": 5, "A": 100, "B": {"amount": 10}}
report, _ = backtest_daily(WEEK[2], WEEK[3], strategy, account=account, benchmark="A")
first = report.iloc[0]
require(first["account"] == 5 + 100 * 12 + 10 * 21, f"the account is worth {first['account']}")
require(first["return"] == 0, f"the first return is {first['return']}, though no price has moved")
