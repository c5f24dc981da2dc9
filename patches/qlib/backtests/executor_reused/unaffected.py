"""Uses its executor again, for a later day."""

from observed import report
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10] * 5)
executor = SimulatorExecutor("day", generate_portfolio_metrics=True)
limit = {"volume_threshold": ("cum", "$factor * 500")}
for day in WEEK[1:3]:
    strategy = TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1)
    report(backtest(day, day, strategy, executor, "A", 100_000, limit)[0]["1day"][0])
