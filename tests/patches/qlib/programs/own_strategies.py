"""Backtests a subclass of SoftTopkStrategy that builds itself, and strategies that set their own stocks and limits.

Patches: qlib.soft_topk qlib.backtest_last_day qlib.strategy_instruments qlib.drop_none
"""

from pathlib import Path

from observed import report
from qlib.backtest.executor import SimulatorExecutor
from qlib.config import C
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import SoftTopkStrategy, TopkDropoutStrategy, WeightStrategyBase
from qlib.contrib.strategy.rule_strategy import ACStrategy
from qlib.data import D
from qlib_setup import start
from support.market import BENCHMARK, STOCKS, day, write_market


class Soft(SoftTopkStrategy):
    def __init__(self, signal):
        WeightStrategyBase.__init__(self, signal=signal)
        self.topk, self.max_sold_weight, self.buy_method = 1, 1.0, "first_fill"


class GoesToCash(TopkDropoutStrategy):
    def generate_trade_decision(self, execute_result=None):
        if self.trade_calendar.get_trade_step():
            self.topk = self.n_drop = 0
        return super().generate_trade_decision(execute_result)


class OwnStocks(ACStrategy):
    instruments = STOCKS[:1]


start(provider=write_market(Path("market"), STOCKS[:2]))
C["joblib_backend"] = "threading"
signal = D.features(STOCKS[:2], ["$signal"]).iloc[:, 0].swaplevel().sort_index()
held = TopkDropoutStrategy(signal=signal, topk=1, n_drop=0, hold_thresh=99)
exchange = {"start_time": day(255)}  # the order generator needs the day before
for strategy in (Soft(signal), held, GoesToCash(signal=signal, topk=1, n_drop=1)):
    report(backtest_daily(day(256), day(258), strategy, benchmark=BENCHMARK, exchange_kwargs=exchange)[0].round(4))
report(held.hold_thresh)

executor = SimulatorExecutor("day", day(257), day(258))
report(list(OwnStocks(1e-6, 2.5e-6, 20, None, STOCKS[:2], level_infra=executor.get_level_infra()).signal))
try:
    executor.trade_calendar.get_step_time(1, -1)
except IndexError:
    report("there is no bar after the backtest")
