"""On Monday's scores, hold the best stock and sell the worst short from Tuesday to Wednesday."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking
from qlib.contrib.evaluate import long_short_backtest

provide_on_threads(A=[10, 10, 15, 15, 15], B=[10, 10, 12, 12, 12], C=[10, 10, 9, 9, 9])
returns = long_short_backtest(ranking("A", "B", "C").to_frame("score"), topk=1)
got = [returns[name][WEEK[1]] for name in ("long", "short", "long_short")]
require(np.allclose(got, [0.3, 0.3, 0.6]), f"the returns are {got}")
