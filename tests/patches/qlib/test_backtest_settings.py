"""A backtest does what its settings say.

Patches: qlib.get_risk_degree_ignored qlib.weight_strategy_first_step qlib.executor_reused qlib.benchmark_none
"""

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.strategy import TopkDropoutStrategy, WeightStrategyBase
from support.market import BENCHMARK, DAYS, STOCKS, write_market

from compatshim.patches.qlib._toy import WEEK, provide_on_threads, ranking

pytestmark = pytest.mark.usefixtures("patched")
INDEX = pd.MultiIndex.from_product([DAYS[40:60], STOCKS[:6]], names=["datetime", "instrument"])
SIGNAL = pd.Series(np.random.default_rng(0).normal(size=len(INDEX)), INDEX)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_market(tmp_path_factory.mktemp("market"), STOCKS[:6])


@pytest.fixture
def market(folder, patched):
    qlib.init(provider_uri=str(folder), kernels=1, joblib_backend="threading", logging_level="ERROR")


def run(strategy, start=DAYS[41], account=1e7, **exchange):
    return backtest_daily(start, DAYS[48], strategy, None, account, BENCHMARK, exchange)[0]


class Timed(TopkDropoutStrategy):
    def get_risk_degree(self, trade_step=None):
        return 0.95 if trade_step < 2 else 0.5


class SetsItsShare(Timed):
    def generate_trade_decision(self, execute_result=None):
        self.risk_degree = self.get_risk_degree(self.trade_calendar.get_trade_step())
        return super().generate_trade_decision(execute_result)


class ScalesItsOrders(Timed):
    def generate_trade_decision(self, execute_result=None):
        decision = super().generate_trade_decision(execute_result)
        for order in decision.order_list:
            if order.direction == order.BUY:
                order.amount *= self.get_risk_degree(self.trade_calendar.get_trade_step()) / self.risk_degree
        return decision


def test_get_risk_degree_is_refused_only_where_nothing_applies_it(market):
    settings = {"signal": SIGNAL, "topk": 3, "n_drop": 1}
    on_object = TopkDropoutStrategy(**settings)
    on_object.get_risk_degree = lambda step: 0.5
    for strategy in (Timed(**settings), on_object):
        with pytest.raises(ValueError, match=r"returns 0\.5.*qlib\.get_risk_degree_ignored$"):
            run(strategy)
    found, scaled = (run(kind(**settings))["cash"] for kind in (SetsItsShare, ScalesItsOrders))
    np.testing.assert_allclose(found, scaled, rtol=0.01)


class BestTwo(WeightStrategyBase):
    def generate_target_weight_position(self, score, **_):
        return dict.fromkeys(score.nlargest(2).index, 0.5)


@pytest.mark.parametrize("start", [DAYS[41], DAYS[43] - pd.Timedelta(days=2)], ids=["Thursday", "Saturday"])
@pytest.mark.parametrize("codes", ["stocks", STOCKS[:5]])
def test_the_first_step_is_as_with_an_exchange_that_starts_earlier(market, start, codes):
    found = run(BestTwo(signal=SIGNAL), start, codes=codes)
    pd.testing.assert_frame_equal(found, run(BestTwo(signal=SIGNAL), start, codes=codes, start_time=DAYS[30]))
    assert found["value"].iloc[0] > 0


def first_holdings(wanted, close, price):
    provide_on_threads(A=[10, *[close] * 4], B=[10, *[30 - close] * 4], C=[10] * 5)
    account = {"cash": 100_000, "A": {"amount": 10_000, "price": price} if price else 10_000}
    strategy = BestTwo(signal=ranking(*wanted), risk_degree=0.4)
    return backtest_daily(WEEK[1], WEEK[1], strategy, None, account, "C")[1][WEEK[1]].get_stock_amount_dict()


@pytest.mark.parametrize("close, price", [(10, None), (20, None), (20, 5)])
def test_the_first_orders_depend_only_on_the_closes_before_them(close, price):
    assert first_holdings("AB", close, price) == {"A": 4000, "B": 4000}


def test_a_first_step_that_wants_no_new_stock_goes_by_the_recorded_price():
    assert first_holdings("A", 10, 5) == {"A": 0.2 * 150_000 / 5}


class Twice(SimulatorExecutor):
    def _collect_data(self, trade_decision, level=0):
        super()._collect_data(trade_decision, level)
        return super()._collect_data(trade_decision, level)


@pytest.mark.parametrize("kind", [SimulatorExecutor, Twice])
def test_an_executor_keeps_to_each_days_volume_in_every_backtest(kind):
    provide_on_threads(A=[10] * 5)
    executor, limit = kind("day", generate_portfolio_metrics=True), {"volume_threshold": ("cum", "$factor * 500")}
    for _ in range(2):
        report, _ = backtest(WEEK[1], WEEK[3], BestTwo(signal=ranking("A")), executor, "A", 1e6, limit)[0]["1day"]
        assert report["value"].tolist() == [5000, 10_000, 15_000]


def test_starting_holdings_need_no_benchmark():
    provide_on_threads(A=[10, 10, 11, 12, 13])
    strategy = TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1)
    report, _ = backtest_daily(WEEK[1], WEEK[2], strategy, account={"cash": 0, "A": 100}, benchmark=None)
    assert report["return"].tolist() == pytest.approx([0, 0.1])
