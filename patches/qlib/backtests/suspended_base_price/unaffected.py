"""Takes the base price of a step in which the stock is suspended on one day, but not on both."""

from types import SimpleNamespace

from observed import report
from qlib.backtest.exchange import Exchange
from qlib.backtest.report import Indicator

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(A=[10, 10, 12, float("nan"), 10])
exchange = Exchange(start_time=WEEK[0], end_time=WEEK[4], codes=["A"], deal_price="close")
decision = SimpleNamespace(trade_range=None)
for average in ("twap", "vwap"):
    report(Indicator()._get_base_vol_pri("A", WEEK[2], WEEK[3], 1, decision, exchange, {"agg": average}))
