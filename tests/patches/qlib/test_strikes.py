"""A fix strikes on each of its branches where Qlib's own result would differ, and nowhere else.

Patches: qlib.general_nn_loss qlib.drop_none qlib.drop_none_tradable qlib.filter_missing_days qlib.strategy_instruments
Needs: pyqlib>=0.9.6
"""

from contextlib import contextmanager

import pandas as pd
import pytest
import qlib
import torch
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib.contrib.strategy import TopkDropoutStrategy
from qlib.contrib.strategy.rule_strategy import ACStrategy, SBBStrategyEMA
from qlib.data.filter import ExpressionDFilter

import compatshim
from compatshim.patches.qlib._toy import WEEK, provide_on_threads

NAN = float("nan")


def count(patch_id):
    return sum(strike.count for strike in compatshim.strikes() if strike.id == patch_id)


@contextmanager
def only(patch_id):
    compatshim.revert()
    with compatshim.applied(only=[patch_id], strict=True):
        yield


def assert_strikes_if_it_differs(patch_id, run):
    compatshim.revert()
    try:
        unpatched = run()
    except RuntimeError:
        unpatched = None
    before = count(patch_id)
    with only(patch_id):
        patched = run()
    assert (count(patch_id) > before) == (patched != unpatched)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("shape", [(1,), (4,), (1, 1), (4, 1), (1, 3), (3, 3), (4, 3), (4, 1, 1)], ids=str)
def test_the_loss(shape, weighted):
    generator, model = torch.Generator().manual_seed(0), GeneralPTNN(GPU=-1)
    pred, label, weight = (torch.rand(size, generator=generator).double() for size in (shape, shape[0], shape[0]))
    assert_strikes_if_it_differs(
        "qlib.general_nn_loss", lambda: round(float(model.loss_fn(pred, label, weight if weighted else None)), 9)
    )


@pytest.mark.parametrize("only_tradable", [False, True])
@pytest.mark.parametrize(("topk", "hold_thresh"), [(1, 9), (2, 0), (2, 9), (3, 0), (3, 9)])
def test_dropping_none(only_tradable, topk, hold_thresh):
    provide_on_threads(**dict.fromkeys("ABCD", [10] * 5))
    index = pd.MultiIndex.from_product([WEEK, list("ABCD")], names=["datetime", "instrument"])
    settings = {"topk": topk, "n_drop": 0, "hold_thresh": hold_thresh, "only_tradable": only_tradable}

    def run():
        strategy = TopkDropoutStrategy(signal=pd.Series([4.0, 3, 2, 1] * 5, index), **settings)
        account = {"cash": 10_000, **{stock: {"amount": 100, "price": 10} for stock in "CD"}}
        _, positions = backtest_daily(WEEK[1], WEEK[1], strategy, account=account, benchmark="A")
        return positions[WEEK[1]].get_stock_amount_dict()

    assert_strikes_if_it_differs("qlib.drop_none_tradable" if only_tradable else "qlib.drop_none", run)


@pytest.mark.parametrize("last_listed", [1, 2, 4])
@pytest.mark.parametrize("closes", [[10] * 5, [10] * 3, [10, 10, NAN, 10, 10]], ids=str)
def test_the_filter(closes, last_listed):
    provide_on_threads(A=closes)
    rule = ExpressionDFilter("$close")
    assert_strikes_if_it_differs(
        "qlib.filter_missing_days", lambda: rule({"A": [(WEEK[0], WEEK[last_listed])]}, WEEK[0], WEEK[4])
    )


@pytest.mark.parametrize("kind", [ACStrategy, SBBStrategyEMA])
def test_a_list_of_stocks(kind):
    stocks, before = ["A"], count("qlib.strategy_instruments")
    with only("qlib.strategy_instruments"):
        assert kind(instruments=stocks).instruments is stocks
    is_mended = kind is SBBStrategyEMA and qlib.__version__ != "0.9.6"
    assert count("qlib.strategy_instruments") - before == (0 if is_mended else 1)
