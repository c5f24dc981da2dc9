"""Every row of a segment counts, whatever the batch size.

Patches: qlib.validation_tail qlib.short_segments qlib.hist_unknown_stocks
Needs: pyqlib>=0.9.6
"""

from importlib import import_module

import numpy as np
import pandas as pd
import pytest
import torch
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib.contrib.model.pytorch_hist import HIST
from qlib.data.dataset import DatasetH, TSDatasetH
from qlib.data.dataset.handler import DataHandlerLP

from compatshim.patches.qlib._toy import market

pytestmark = pytest.mark.usefixtures("patched")

DAYS = pd.bdate_range("2020-01-01", periods=20)
COMMON = {"n_epochs": 1, "n_jobs": 0, "GPU": -1, "seed": 0}
LINEAR = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 2, "out_features": 1}, **COMMON}


def table():
    index = pd.MultiIndex.from_product([DAYS, ["A"]], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([("feature", "a"), ("feature", "b"), ("label", "y")])
    return pd.DataFrame(np.random.RandomState(0).randn(20, 3).astype("float32"), index, columns)


def segments(train=10, valid=10):
    later = (DAYS[10], DAYS[9 + valid])
    return {"train": (DAYS[0], DAYS[train - 1]), "valid": later, "test": later}


def assert_scores_every_row(model, frame, dataset):
    history = {}
    model.fit(dataset, history, save_path="weights.pt")
    assert abs(history["valid"][0]) == pytest.approx(((model.predict(dataset) - frame["label", "y"]) ** 2).mean(), 1e-5)


@pytest.mark.parametrize("unlabelled", [[], [19], [18, 19], [11, 12, 19], [10, 11, 12, 13]], ids=str)
def test_the_score_is_the_mean_over_labelled_rows(unlabelled):
    frame = table()
    frame.iloc[unlabelled, -1] = np.nan
    dataset = DatasetH(DataHandlerLP.from_df(frame), segments())
    assert_scores_every_row(GeneralPTNN(batch_size=4, **LINEAR), frame, dataset)


@pytest.mark.parametrize("batch_size", [4, 16])
@pytest.mark.parametrize(
    "name",
    ["gru.GRU", "lstm.LSTM", "alstm.ALSTM", "transformer.TransformerModel", "localformer.LocalformerModel"],
)
def test_time_series_models_score_every_row(name, batch_size):
    module, cls = name.split(".")
    sizes = {"d_feat": 2, "hidden_size": 4, "d_model": 4, "num_layers": 1}
    model = getattr(import_module(f"qlib.contrib.model.pytorch_{module}_ts"), cls)(
        batch_size=batch_size, **sizes, **COMMON
    )
    dataset = TSDatasetH(step_len=2, handler=DataHandlerLP.from_df(table()), segments=segments())
    assert_scores_every_row(model, table(), dataset)


def test_a_metric_that_needs_a_full_batch_is_told_what_to_do():
    class BestThree(GeneralPTNN):
        def metric_fn(self, pred, label):
            return label[pred.flatten().topk(3).indices].mean()

    with pytest.raises(ValueError, match=r"last 2 of 10 .* batch_size .*qlib\.validation_tail$"):
        BestThree(batch_size=4, **LINEAR).fit(DatasetH(DataHandlerLP.from_df(table()), segments()), {}, "weights.pt")


class OwnEpoch(GeneralPTNN):
    def train_epoch(self, data_loader):
        for batch in data_loader:
            super().train_epoch([batch])


@pytest.mark.parametrize(("kind", "rows"), [(GeneralPTNN, 1), (OwnEpoch, 1), (OwnEpoch, 5)])
def test_a_short_segment_is_trained_on_and_scored(kind, rows):
    model, frame = kind(batch_size=8, optimizer="gd", lr=0.01, **LINEAR), table()
    data = torch.tensor(frame.to_numpy()[:rows])
    slope = 2 * (model.dnn_model(data[:, :2]).flatten() - data[:, 2]).mean()
    expected = model.dnn_model.bias - 0.01 * slope.clamp(-3, 3)  # Qlib clips it
    assert_scores_every_row(model, frame, DatasetH(DataHandlerLP.from_df(frame), segments(rows, rows)))
    assert model.dnn_model.bias.item() == pytest.approx(expected.item(), abs=1e-6)


@pytest.mark.parametrize(("rows", "last", "fault"), [(735, 733, "holds the concepts of C"), (3, 2, "does not exist")])
def test_hist_lends_no_stock_the_concepts_of_another(rows, last, fault):
    np.save("concepts.npy", np.ones((rows, 3)))
    np.save("index.npy", {"A": 0, "B": 1, "C": last})
    model = HIST(n_epochs=1, GPU=-1, stock2concept="concepts.npy", stock_index="index.npy")
    with pytest.raises(ValueError, match=rf"such as D.*{fault}.*qlib\.hist_unknown_stocks$"):
        model.fit(market(), save_path="weights.pt")
