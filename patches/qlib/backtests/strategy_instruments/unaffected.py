"""Names its stocks by their market, or in a subclass that stores the list itself."""

from observed import report
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.strategy.rule_strategy import ACStrategy, SBBStrategyEMA

from compatshim.patches.qlib._toy import WEEK, provide_on_threads


class OwnStocks(ACStrategy):
    def __init__(self, instruments, **kwargs):
        self.instruments = instruments
        super().__init__(instruments=instruments, **kwargs)


provide_on_threads(A=[10, 11, 12, 13, 14], B=[10] * 5)
levels = SimulatorExecutor("day", WEEK[2], WEEK[3]).get_level_infra()
report(SBBStrategyEMA(instruments="all", level_infra=levels).signal, OwnStocks(["B"], level_infra=levels).signal)
