"""Hold one stock at most. The one to be replaced is suspended."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10] * 5, B=[20, 20, float("nan"), 20, 20])
account = {"cash": 50_000, "B": {"amount": 100, "price": 20}}
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1, hold_thresh=0)
_, positions = backtest_daily(WEEK[2], WEEK[3], strategy, account=account, benchmark="A")
held = [each.get_stock_list() for each in positions.values()]
require(held == [["B"], ["A"]], f"the account holds {held}")
