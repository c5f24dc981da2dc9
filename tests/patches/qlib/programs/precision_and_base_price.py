"""Takes the precision of plain labels, and the base price of a stock that is suspended on some days of a step.

Patches: qlib.alpha_labels qlib.suspended_base_price
Needs: pyqlib<0.9.7 pandas>=2
"""

from pathlib import Path
from types import SimpleNamespace

from observed import report
from qlib.backtest.exchange import Exchange
from qlib.backtest.report import Indicator
from qlib.config import C
from qlib.contrib.eva.alpha import calc_long_short_prec
from qlib_setup import start, table
from support.market import DAYS, STOCKS, write_market

frame = table()
report(calc_long_short_prec(frame["feature", "f0"], frame["label", "y"], "datetime", 0.3))

start(provider=write_market(Path("market"), STOCKS[:1]))
C["joblib_backend"] = "threading"
exchange = Exchange(start_time=DAYS[48], end_time=DAYS[53], codes=STOCKS[:1], deal_price="close")
decision = SimpleNamespace(trade_range=None)
for average in ("twap", "vwap"):
    report(Indicator()._get_base_vol_pri(STOCKS[0], DAYS[48], DAYS[51], 1, decision, exchange, {"agg": average}))
