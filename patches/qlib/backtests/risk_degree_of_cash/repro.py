"""Keep half of the account in two stocks, and replace one of them."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10] * 5, B=[10] * 5, C=[10] * 5)
account = {"cash": 50_000, "B": {"amount": 2500, "price": 10}, "C": {"amount": 2500, "price": 10}}
strategy = TopkDropoutStrategy(signal=ranking("A", "B", "C"), topk=2, n_drop=1, hold_thresh=0, risk_degree=0.5)
report, _ = backtest_daily(WEEK[1], WEEK[1], strategy, account=account, benchmark="A")
share = (report["value"] / report["account"]).item()
require(0.48 < share < 0.51, f"the invested share is {share}")
