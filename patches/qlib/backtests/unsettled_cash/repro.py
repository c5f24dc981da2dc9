"""Sell a stock, whose money comes at the end of the day."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10] * 5, B=[10] * 5)
executor = SimulatorExecutor("day", generate_portfolio_metrics=True, settle_type="cash")
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1, hold_thresh=0)
account = {"cash": 100, "B": {"amount": 1000, "price": 10}}
report, _ = backtest(WEEK[1], WEEK[1], strategy, executor, "A", account)[0]["1day"]
missing = (report["account"] - report["cash"] - report["value"]).item()
require(abs(missing) < 1e-6, f"the report lacks {missing}")
