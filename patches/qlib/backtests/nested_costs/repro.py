"""Decide every second day, and trade daily. Only the outer level makes a report."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.backtest import backtest
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy, TWAPStrategy

provide_on_threads(A=[10] * 5, B=[20] * 5)
inner = SimulatorExecutor("day")
executor = NestedExecutor("2day", inner, TWAPStrategy(), generate_portfolio_metrics=True)
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1)
reports, _ = backtest(WEEK[1], WEEK[2], strategy, executor, "A", 100_000, {"deal_price": "close"})
last = reports["2day"][0].iloc[-1]
lost = 100_000 - last["account"]
require(
    lost > 0 and abs(last["total_cost"] - lost) < 0.01, f"the report has a cost of {last['total_cost']}, not {lost}"
)
