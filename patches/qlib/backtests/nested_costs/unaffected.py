"""Has both levels make a report."""

from observed import report
from qlib.backtest import backtest
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.contrib.strategy import TopkDropoutStrategy, TWAPStrategy

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

provide_on_threads(A=[10] * 5, B=[20] * 5)
inner = SimulatorExecutor("day", generate_portfolio_metrics=True)
executor = NestedExecutor("2day", inner, TWAPStrategy(), generate_portfolio_metrics=True)
strategy = TopkDropoutStrategy(signal=ranking("A", "B"), topk=1, n_drop=1)
reports, _ = backtest(WEEK[1], WEEK[2], strategy, executor, "A", 100_000, {"deal_price": "close"})
report(reports["2day"][0])
