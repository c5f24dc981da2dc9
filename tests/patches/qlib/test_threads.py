"""While one thread is inside a patched call, another finds the object, and Qlib's module, as they were.

Patches: qlib.default_metric qlib.general_nn_loss qlib.lgb_finetune qlib.short_segments qlib.drop_none
Patches: qlib.initial_holdings qlib.section_fields_group
Needs: pyqlib>=0.9.6
"""

from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
import torch
from qlib.backtest.account import Account
from qlib.backtest.position import Position
from qlib.contrib.data import processor as processors
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.model import pytorch_general_nn
from qlib.contrib.model.gbdt import LGBModel
from qlib.contrib.model.pytorch_igmtf import IGMTF
from qlib.contrib.strategy import TopkDropoutStrategy

from compatshim.patches.qlib._toy import WEEK, market, provide

pytestmark = pytest.mark.usefixtures("patched")


@pytest.fixture
def watch(monkeypatch):
    """watch(owner, name, look) gives a list of what `look` returns in another thread, at each call of `owner.name`."""

    def start(owner, name, look):
        seen, original = [], getattr(owner, name)

        def call(*args, **kwargs):
            with ThreadPoolExecutor(1) as other:
                seen.append(other.submit(look).result())
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, call)
        return seen

    return start


def test_the_metric(watch):
    model = IGMTF(GPU=-1)
    seen = watch(IGMTF, "mse", lambda: model.metric)
    assert model.metric_fn(torch.ones(2), torch.zeros(2)) == -1 and seen == [""]


def test_the_loss(watch):
    model = pytorch_general_nn.GeneralPTNN(GPU=-1)
    seen = watch(torch, "mean", lambda: "mse" in vars(model))
    assert model.loss_fn(torch.ones(4, 3), torch.zeros(4)) == 1 and seen == [False]


def test_finetuning(watch):
    model = LGBModel(num_threads=1, min_data_in_leaf=5)
    seen = watch(LGBModel, "_prepare_data", lambda: "_prepare_data" in vars(model))
    model.finetune(market(), 2, 0)
    assert model.model.current_iteration() == 2 and seen == [False, False]


def test_a_short_segment(watch):
    class OwnEpoch(pytorch_general_nn.GeneralPTNN):
        def train_epoch(self, data_loader):
            self.batches = len(data_loader)

    linear = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
    model = OwnEpoch(n_epochs=1, batch_size=500, n_jobs=0, GPU=-1, **linear)
    seen = watch(OwnEpoch, "train_epoch", lambda: pytorch_general_nn.DataLoader)
    model.fit(market(), {}, "weights.pt")
    assert model.fitted and model.batches == 1 and seen == [torch.utils.data.DataLoader]


def test_dropping_none(watch):
    class Checked(TopkDropoutStrategy):
        def generate_trade_decision(self, execute_result=None):
            decision = super().generate_trade_decision(execute_result)
            assert decision.strategy is self
            return decision

    provide(A=[10] * 5)
    signal = pd.Series(1.0, pd.MultiIndex.from_product([WEEK, ["A"]], names=["datetime", "instrument"]))
    strategy = Checked(signal=signal, topk=1, n_drop=0)
    seen = watch(strategy.signal, "get_signal", lambda: strategy.hold_thresh)
    backtest_daily(WEEK[1], WEEK[2], strategy, benchmark="A")
    assert seen == [1, 1]


def test_the_first_bar(watch):
    account = Account(1000, {"A": {"amount": 900, "price": 10}}, benchmark_config={"benchmark": None})
    seen = watch(Position, "calculate_value", lambda: account.portfolio_metrics.is_empty())
    account.update_portfolio_metrics(WEEK[1], WEEK[1])
    assert set(seen) == {True} and account.portfolio_metrics.get_latest_account_value() == 10_000


def test_the_group(watch):
    class OwnCall(processors.ConfigSectionProcessor):
        def __call__(self, df):
            return super().__call__(df)

    processor = OwnCall("feature")
    seen = watch(processors, "get_group_columns", lambda: processor.fields_group)
    index = pd.MultiIndex.from_product([WEEK[:1], list("ABC")], names=["datetime", "instrument"])
    processor(pd.DataFrame({("feature", "KMID"): [1.0, 2, 3]}, index))
    assert seen == [None]
