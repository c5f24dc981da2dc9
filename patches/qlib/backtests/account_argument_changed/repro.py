"""Start a backtest from a dict of holdings, and look at that dict afterwards."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10, 11, 12, 13, 14], B=[20] * 5)
account = {"cash": 5, "A": {"amount": 100, "price": 10}}
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1)
backtest_daily(WEEK[1], WEEK[3], strategy, account=account, benchmark="A")
require(account == {"cash": 5, "A": {"amount": 100, "price": 10}}, f"the holdings became {account}")
