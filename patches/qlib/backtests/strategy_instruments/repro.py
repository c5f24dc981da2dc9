"""Have each strategy load its signal for a list of stocks, and for all of them."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy.rule_strategy import ACStrategy, SBBStrategyEMA

provide(A=[10, 11, 12, 13, 14], B=[10] * 5)
levels = SimulatorExecutor("day", WEEK[2], WEEK[3]).get_level_infra()
for kind in (SBBStrategyEMA, ACStrategy):
    for instruments, expected in ((["B"], ["B"]), (None, ["A", "B"])):
        loaded = list(kind(instruments=instruments, level_infra=levels).signal)
        require(loaded == expected, f"{kind.__name__} has signals for {loaded}, not {expected}")
