"""Run one backtest twice, on a market that takes 500 shares a day."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10] * 5)
executor = SimulatorExecutor("day", generate_portfolio_metrics=True)
limit = {"volume_threshold": ("cum", "$factor * 500")}
bought = []
for _ in range(2):
    strategy = TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1)
    report, _ = backtest(WEEK[1], WEEK[1], strategy, executor, "A", 100_000, limit)[0]["1day"]
    bought.append(report["value"].item())
require(bought == [5000, 5000], f"the two backtests bought {bought}")
