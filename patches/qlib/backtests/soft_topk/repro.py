"""Put equal sums into the best two of three stocks."""

from compatshim.kit.repro import require
import pandas as pd
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import SoftTopkStrategy

provide(A=[10] * 5, B=[10] * 5, C=[20] * 5)
signal = pd.Series([1, 2, 3], pd.MultiIndex.from_product([WEEK[:1], list("ABC")], names=["datetime", "instrument"]))
strategy = SoftTopkStrategy(None, None, topk=2, risk_degree=1.0, signal=signal)
free = {"open_cost": 0, "close_cost": 0, "min_cost": 0}
_, positions = backtest_daily(WEEK[1], WEEK[1], strategy, account=40_000, benchmark="A", exchange_kwargs=free)
held = positions[WEEK[1]].get_stock_amount_dict()
require(held == {"B": 2000, "C": 1000}, f"it holds {held}")
