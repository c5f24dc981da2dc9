"""Delays its settlements, and only buys."""

from observed import report
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10] * 5, B=[10] * 5)
executor = SimulatorExecutor("day", generate_portfolio_metrics=True, settle_type="cash")
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1)
report(backtest(WEEK[1], WEEK[2], strategy, executor, "A", 10_000)[0]["1day"][0])
