"""A backtest does what its settings say.

Patches: qlib.risk_degree_of_cash qlib.weight_strategy_first_step qlib.executor_reused qlib.benchmark_none
Patches: qlib.long_short_backtest
"""

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.backtest import backtest
from qlib.backtest.executor import SimulatorExecutor
from qlib.contrib.evaluate import backtest_daily, long_short_backtest
from qlib.contrib.strategy import TopkDropoutStrategy, WeightStrategyBase
from qlib.data import D
from support.market import BENCHMARK, DAYS, STOCKS, write_market

import compatshim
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


def invested(report):
    return report["value"] / report["account"]


def topk(kind=TopkDropoutStrategy, **settings):
    return kind(signal=SIGNAL, topk=3, n_drop=1, **settings)


@pytest.mark.parametrize("share", [0.3, 0.8])
def test_the_invested_share_stays_at_the_risk_degree(market, share):
    np.testing.assert_allclose(invested(run(topk(risk_degree=share))), share, atol=0.015)


@pytest.mark.parametrize("attribute", [0, 0.95])
def test_get_risk_degree_times_the_market(market, attribute):
    class Timed(TopkDropoutStrategy):
        def get_risk_degree(self, trade_step=None):
            return 0 if trade_step < 2 else 0.5

    np.testing.assert_allclose(invested(run(topk(Timed, risk_degree=attribute))), [0, 0, *[0.5] * 6], atol=0.015)


class OwnShare(TopkDropoutStrategy):
    def generate_trade_decision(self, execute_result=None):
        self.risk_degree = 0.3
        return super().generate_trade_decision(execute_result)


class OwnProperty(TopkDropoutStrategy):
    risk_degree = property(lambda self: 0.3 + self.trade_calendar.get_trade_step() / 100, lambda self, value: None)


@pytest.mark.parametrize("kind", [TopkDropoutStrategy, OwnShare, OwnProperty])
def test_the_default_and_a_subclass_that_sizes_its_purchases_keep_their_numbers(market, kind):
    with compatshim.applied(disable="qlib.risk_degree_of_cash"):
        expected = run(topk(kind))
    pd.testing.assert_frame_equal(run(topk(kind)), expected, check_exact=True)


class BestTwo(WeightStrategyBase):
    def generate_target_weight_position(self, score, **_):
        return dict.fromkeys(score.nlargest(2).index, 0.5)


@pytest.mark.parametrize("start", [DAYS[41], DAYS[43] - pd.Timedelta(days=2)], ids=["Thursday", "Saturday"])
@pytest.mark.parametrize("codes", ["stocks", STOCKS[:5]])
def test_the_first_step_is_as_with_an_exchange_that_starts_earlier(market, start, codes):
    found = run(BestTwo(signal=SIGNAL), start, codes=codes)
    pd.testing.assert_frame_equal(found, run(BestTwo(signal=SIGNAL), start, codes=codes, start_time=DAYS[30]))
    assert found["value"].iloc[0] > 0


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


@pytest.mark.parametrize("shift", [0, 2])
def test_long_and_short_returns_equal_their_formula(market, shift):
    found = long_short_backtest(SIGNAL.to_frame("score").swaplevel(), 2, "open", shift)
    prices = D.features(STOCKS[:6], ["$open"])["$open"].unstack("instrument")
    returns = (prices.shift(-1) / prices - 1).fillna(0).where(prices.notna())
    ranks = SIGNAL.unstack().rank(axis=1).reindex(DAYS).shift(shift)
    best, worst, whole = (
        returns[each].mean(axis=1).iloc[40 + shift : 60 + shift] for each in (ranks > 4, ranks < 3, ranks > 0)
    )
    for name, expected in {"long": best - whole, "short": whole - worst, "long_short": best - worst}.items():
        assert found[name].index.equals(expected.index)
        np.testing.assert_allclose(found[name], expected, atol=1e-6)
    with pytest.raises(ValueError, match=r"open_cost.*qlib\.long_short_backtest$"):
        long_short_backtest(SIGNAL.to_frame("score"), open_cost=0.001)
