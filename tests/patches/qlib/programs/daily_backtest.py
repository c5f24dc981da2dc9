"""Runs an ordinary daily backtest, over days on which one stock is suspended.

Patches: qlib.pandas3
Needs: pyqlib>=0.9.7
"""

from importlib import import_module
from pathlib import Path

from observed import report
from plotly import figure_factory
from qlib.contrib.evaluate import backtest_daily, risk_analysis
from qlib.contrib.strategy import TopkDropoutStrategy
from qlib.data import D
from qlib_setup import start
from support.market import BENCHMARK, STOCKS, day, write_market

vars(figure_factory).setdefault("create_distplot", None)  # the reports import it, and plotly 7 lacks it
get_stock_weight_df = import_module("qlib.contrib.report.analysis_position.parse_position").get_stock_weight_df
start(provider=write_market(Path("market"), STOCKS[:5]))
signal = D.features(STOCKS[:5], ["$signal"]).iloc[:, 0].swaplevel().sort_index().dropna()
strategy = TopkDropoutStrategy(signal=signal, topk=2, n_drop=2)
days, positions = backtest_daily(day(215), day(225), strategy, benchmark=BENCHMARK)
weights = get_stock_weight_df(positions)
report(
    days.round(6), risk_analysis(days["return"]).round(9), type(weights).__name__, weights.sort_index(axis=1).round(9)
)
