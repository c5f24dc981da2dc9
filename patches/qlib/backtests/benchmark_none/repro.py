"""Run a backtest without a benchmark, on a market without Chinese indices."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy

provide_on_threads(A=[10, 10, 11, 12, 13])
strategy = TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1, hold_thresh=5)
report, _ = backtest_daily(WEEK[1], WEEK[2], strategy, account=20_000, benchmark=None)
require(report["value"].tolist() == [19_000, 20_900] and report["bench"].isna().all(), f"the report is {report}")
