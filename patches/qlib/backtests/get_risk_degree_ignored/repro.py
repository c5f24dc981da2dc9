"""Time the market by staying out of it."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy


class InCash(TopkDropoutStrategy):  # type: ignore[misc]
    def get_risk_degree(self, trade_step: object = None) -> float:
        return 0.0


provide_on_threads(A=[10] * 5)
strategy = InCash(signal=ranking("A"), topk=1, n_drop=1)
try:
    report, _ = backtest_daily(WEEK[1], WEEK[1], strategy, account=100_000, benchmark="A")
except ValueError as error:
    require("qlib.get_risk_degree_ignored" in str(error), str(error))
else:
    require(report["value"].item() == 0, f"the stocks are worth {report['value'].item()}")
