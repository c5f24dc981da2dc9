"""Laws of Qlib's operators, backtests and statistics.

Patches: qlib.wma_divided qlib.index_of_missing_day qlib.ema_query_start qlib.expanding_ema_gaps qlib.delta_first_day
Patches: qlib.regression_after_infinity qlib.operands_of_other_dates qlib.topk_exceeded qlib.account_argument_changed
Patches: qlib.suspended_holding qlib.purchase_overdraws_cash qlib.drawdown_from_start qlib.beta_matrix
Patches: qlib.unsettled_cash
"""

import copy

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.backtest.executor import SimulatorExecutor
from qlib.config import C
from qlib.contrib import evaluate_portfolio
from qlib.contrib.evaluate import backtest_daily, risk_analysis
from qlib.contrib.strategy import SoftTopkStrategy, TopkDropoutStrategy
from qlib.data import D
from support.laws import in_pairs
from support.market import BENCHMARK, DAYS, STOCKS, write_market

pytestmark = pytest.mark.usefixtures("patched")
SUSPENDED, LATE, WITH_ZERO = STOCKS[:3]
LAST = 69


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_market(tmp_path_factory.mktemp("market"))
    for path in (folder / "features" / LATE.lower()).iterdir():
        np.r_[30, np.fromfile(path, "<f4")[31:]].astype("<f4").tofile(path)
    values = np.fromfile(path := folder / "features" / WITH_ZERO.lower() / "close.day.bin", "<f4")
    np.where(np.arange(len(values)) == 21, 0, values).astype("<f4").tofile(path)
    return folder


@pytest.fixture
def market(folder, patched):
    qlib.init(provider_uri=str(folder), kernels=1, logging_level="ERROR")
    C["joblib_backend"] = "threading"


def values(stock, field, first=0):
    return D.features([stock], [field], DAYS[first], DAYS[LAST]).iloc[:, 0].droplevel("instrument")


def weighted(weights):
    return lambda x, at, size: np.average(x, weights=weights(at, size))


def line(x, at):
    return np.polyfit(at, x, 1) if len(x) > 1 else [np.nan, np.nan]


# Each takes a window's values that are not missing, their positions in it, and its length.
FORMULAS = {
    "Mean": lambda x, at, size: x.mean(),
    "Sum": lambda x, at, size: x.sum(),
    "Count": lambda x, at, size: len(x),
    "Max": lambda x, at, size: x.max(),
    "Min": lambda x, at, size: x.min(),
    "Med": lambda x, at, size: np.median(x),
    "Mad": lambda x, at, size: np.abs(x - x.mean()).mean(),
    "Std": lambda x, at, size: x.std(ddof=1) if len(x) > 1 else np.nan,
    "IdxMax": lambda x, at, size: at[x.argmax()] + 1,
    "IdxMin": lambda x, at, size: at[x.argmin()] + 1,
    "WMA": weighted(lambda at, size: at + 1),
    "Slope": lambda x, at, size: line(x, at)[0],
}
EXPANDING_EMA = weighted(lambda at, size: (1 - 2 / (1 + size)) ** (size - 1 - at))


def by_formula(formula, series, length):
    for end in range(1, len(series) + 1):
        window = series.to_numpy(float)[max(end - length, 0) if length else 0 : end]
        at = np.flatnonzero(np.isfinite(window))
        yield formula(window[at], at, len(window)) if len(at) else np.nan


@pytest.mark.parametrize("name, length", [*((name, each) for name in FORMULAS for each in (4, 0)), ("EMA", 0)])
def test_an_operator_equals_its_formula(market, name, length):
    for stock in (SUSPENDED, LATE, WITH_ZERO)[: 2 if name == "Count" else 3]:  # Count takes infinity for a value
        expected = list(by_formula(FORMULAS.get(name, EXPANDING_EMA), values(stock, "10 / $close"), length))
        found = values(stock, f"{name}(10 / $close, {length})")
        np.testing.assert_allclose(found, expected, rtol=1e-3, atol=1e-5, err_msg=stock)


@pytest.mark.parametrize("name", [*FORMULAS, "EMA", "Delta", "Ref", "Rank", "Var", "Resi", "Rsquare", "Skew"])
def test_a_value_does_not_depend_on_where_the_query_starts(market, name):
    for stock in (SUSPENDED, LATE, WITH_ZERO):
        whole = values(stock, field := f"{name}(10 / $close, 5)")
        for first in (33, 52, LAST):
            np.testing.assert_allclose(values(stock, field, first), whole[DAYS[first] :], rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize("form", ["Corr($close, {}, 5)", "Cov($close, {}, 5)", "$close > {}", "If($close > 10, {}, 0)"])
def test_the_days_before_a_listing_do_not_matter(market, form):
    field = form.format(f"ChangeInstrument('{BENCHMARK}', $close)")
    np.testing.assert_allclose(values(LATE, field)[DAYS[40] :], values(LATE, field, 40), rtol=1e-3, atol=1e-6)


def signal(seed):
    index = pd.MultiIndex.from_product([DAYS[40:70], STOCKS], names=["datetime", "instrument"])
    scores = pd.Series(np.random.default_rng(seed).normal(size=len(index)), index)
    scores.loc[DAYS[46] : DAYS[49], SUSPENDED] = 9  # so that it is held when it is suspended
    return scores


@in_pairs(
    limit=[None, 0.008],
    hold=[1, 3],
    drop=[1, 3],
    unit=[1, 100],
    holdings=[0, 7],
    tradable=[False, True],
    settle=["None", "cash"],
)
def test_money_adds_up_and_topk_keeps_its_limits(market, limit, hold, drop, unit, holdings, tradable, settle):
    account = {"cash": 100_000, **{each: {"amount": 1000, "price": 10.0} for each in STOCKS[3 : 3 + holdings]}}
    given = copy.deepcopy(account)
    strategy = TopkDropoutStrategy(signal=signal(hold), topk=4, n_drop=drop, hold_thresh=hold, only_tradable=tradable)
    executor = SimulatorExecutor("day", generate_portfolio_metrics=True, settle_type=settle)
    exchange = {"limit_threshold": limit, "trade_unit": unit}
    report, positions = backtest_daily(DAYS[45], DAYS[58], strategy, executor, given, BENCHMARK, exchange)
    assert given == account
    counts = [holdings, *(len(each.get_stock_list()) for each in positions.values())]
    assert all(after <= max(before, 4) for before, after in zip(counts, counts[1:])), counts
    assert (report["cash"] >= 0).all()
    np.testing.assert_allclose(report["cash"] + report["value"], report["account"], rtol=1e-6)
    growth = (1 + report["return"] - report["cost"]).cumprod()
    np.testing.assert_allclose(growth * (100_000 + 10_000 * holdings), report["account"], rtol=1e-5)


def test_a_suspension_leaves_the_account_a_number(market):
    strategy = SoftTopkStrategy(None, None, topk=3, signal=signal(0), common_infra=None)
    report, positions = backtest_daily(DAYS[45], DAYS[58], strategy, account=100_000, benchmark=BENCHMARK)
    assert SUSPENDED in positions[DAYS[50]].get_stock_list()
    assert np.isfinite(report["account"]).all()


@pytest.mark.parametrize("seed", range(6))
def test_statistics_equal_their_definitions(seed):
    returns, benchmark = pd.DataFrame(np.random.default_rng(seed).normal(0, 0.05, (2, 6))).T.to_dict("series").values()
    curve, wealth = np.r_[0, returns.cumsum()], np.r_[1, (1 + returns).cumprod()]
    assert risk_analysis(returns).risk["max_drawdown"] == pytest.approx((curve - np.maximum.accumulate(curve)).min())
    deepest = (wealth / np.maximum.accumulate(wealth)).min() - 1
    assert evaluate_portfolio.get_max_drawdown_from_series(returns) == pytest.approx(deepest)
    assert evaluate_portfolio.get_beta(returns, benchmark) == pytest.approx(np.polyfit(benchmark, returns, 1)[0])
    with_gap = pd.concat([pd.Series([np.nan]), returns], ignore_index=True)
    pd.testing.assert_frame_equal(risk_analysis(with_gap), risk_analysis(returns))
