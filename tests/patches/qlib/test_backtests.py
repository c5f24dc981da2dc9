"""The money adds up, and the right stocks are held.

Patches: qlib.initial_holdings qlib.drop_none qlib.drop_none_tradable qlib.soft_topk
Needs: pyqlib>=0.9.6
"""

import pickle

import pandas as pd
import pytest
from qlib.backtest import CommonInfrastructure, backtest, get_exchange
from qlib.backtest.account import Account
from qlib.backtest.backtest import backtest_loop
from qlib.backtest.executor import NestedExecutor, SimulatorExecutor
from qlib.backtest.position import Position
from qlib.contrib.strategy import SoftTopkStrategy, TopkDropoutStrategy, TWAPStrategy

from compatshim.patches.qlib._toy import WEEK, provide

COSTS = {"limit_threshold": None, "deal_price": "close", "open_cost": 0.01, "close_cost": 0.01, "min_cost": 0}


@pytest.fixture(autouse=True)
def market(patched):
    provide(A=[10, 11, 12, 13, 14], B=[10] * 5, C=[10] * 5, D=[10] * 5)


def ranking(stocks):
    index = pd.MultiIndex.from_product([WEEK, list(stocks)], names=["datetime", "instrument"])
    return pd.Series([-float(place) for place in range(len(stocks))] * 5, index)


def daily():
    return SimulatorExecutor("day", generate_portfolio_metrics=True)


def run(strategy, account, executor=None):
    return backtest(WEEK[1], WEEK[2], strategy, executor or daily(), "A", account, COSTS)[0]


def run_on(account, strategy, day):
    exchange = get_exchange(start_time=day, end_time=day, **COSTS)
    shared, executor = CommonInfrastructure(trade_account=account, trade_exchange=exchange), daily()
    strategy.reset_common_infra(shared)
    executor.reset_common_infra(shared)
    return backtest_loop(day, day, strategy, executor)[0]["1day"][0]


def holding():
    return TopkDropoutStrategy(signal=ranking("A"), topk=1, n_drop=1, hold_thresh=9)


@pytest.mark.parametrize("cash", [0, 1000])
@pytest.mark.parametrize(("stock", "price"), [(900, 11), ({"amount": 900, "price": 10}, 10)])
def test_the_first_return_is_on_cash_and_stocks(cash, stock, price):
    report, _ = run(holding(), {"cash": cash, "A": pickle.loads(pickle.dumps(stock))})["1day"]
    assert report["return"].tolist() == pytest.approx([900 * (11 - price) / (cash + 900 * price), 900 / (cash + 9900)])


def test_the_first_turnover_and_cost_are_too():
    strategy = TopkDropoutStrategy(signal=ranking("BA"), topk=1, n_drop=1, hold_thresh=0, risk_degree=0.5)
    report, _ = run(strategy, {"cash": 1000, "A": {"amount": 900, "price": 10}})["1day"]
    traded = 9900 + 5000
    assert report.iloc[0][["return", "turnover", "cost"]].tolist() == pytest.approx([0.09, traded / 1e4, traded / 1e6])
    assert 10_000 * (1 + report["return"] - report["cost"]).prod() == pytest.approx(report["account"].iloc[-1])


def test_each_level_of_a_nested_backtest_starts_from_the_whole_account():
    executor = NestedExecutor(
        "week", daily(), TWAPStrategy(), skip_empty_decision=False, generate_portfolio_metrics=True
    )
    account = {"cash": 1000, "A": {"amount": 900, "price": 10}}
    levels = backtest(WEEK[0], WEEK[4], holding(), executor, "A", account, COSTS)[0]
    assert [(1 + report["return"]).prod() for report, _ in levels.values()] == pytest.approx([1.36, 1.36])


def test_an_account_without_a_benchmark_is_valued_too():
    account = Account(1000, {"A": 900}, benchmark_config={"benchmark": None})
    assert b"compatshim" not in pickle.dumps(account)
    assert run_on(account, holding(), WEEK[1])["return"].tolist() == [0]


def test_a_starting_stock_without_any_price_is_refused():
    account = Account(1000, {"A": 900, "GONE": 1}, benchmark_config={"benchmark": None})
    account.current_position.update_stock_price("GONE", 1)
    with pytest.raises(ValueError, match=r"GONE.*qlib\.initial_holdings$"):
        account.update_portfolio_metrics(WEEK[1], WEEK[1])


def test_an_account_that_is_used_again_starts_where_it_stood():
    account = Account(10_000, benchmark_config={"benchmark": None})
    before = run_on(account, holding(), WEEK[1])["account"].item()
    report = run_on(account, holding(), WEEK[2])
    assert report.iloc[0][["return", "turnover", "cost"]].tolist() == pytest.approx([800 / before, 0, 0])


@pytest.mark.parametrize("only_tradable", [False, True])
@pytest.mark.parametrize(("topk", "expected"), [(1, "CD"), (2, "CD"), (3, "ACD")])
def test_dropping_none_keeps_every_stock(only_tradable, topk, expected):
    strategy = TopkDropoutStrategy(signal=ranking("ABCD"), topk=topk, n_drop=0, only_tradable=only_tradable)
    account = {"cash": 10_000, **{stock: {"amount": 100, "price": 10} for stock in "CD"}}
    _, positions = run(strategy, account)["1day"]
    assert [sorted(position.get_stock_list()) for position in positions.values()] == [list(expected)] * 2


@pytest.mark.parametrize("order", ["ABC", "BCA", "CAB"])
def test_soft_topk_fills_the_best_stock_first(order):
    strategy = SoftTopkStrategy(None, None, topk=3, max_sold_weight=0.5, signal=ranking(order))
    current = Position(0, {"D": {"amount": 1, "price": 10}})
    weights = strategy.generate_target_weight_position(ranking(order + "D")[WEEK[0]], current, None, None)
    assert [weights[stock] for stock in order + "D"] == pytest.approx([1 / 3, 1 / 6, 0, 1 / 2])


def test_soft_topk_takes_a_recorded_prediction():
    _, positions = run(SoftTopkStrategy(None, None, topk=2, signal=ranking("CBA").to_frame("score")), 1e5)["1day"]
    assert sorted(positions[WEEK[1]].get_stock_list()) == ["B", "C"]
