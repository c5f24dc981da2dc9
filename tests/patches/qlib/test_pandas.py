"""Each has the same right answer on pandas 2 and 3.

Patches: qlib.pandas3 qlib.fillna
Needs: torch>=2.6
"""

import pickle

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.workflow import R
from support.market import BENCHMARK, DAYS, FIT, SEGMENTS, STOCKS, dataset_config, day, records_config, write_market

pytestmark = pytest.mark.usefixtures("patched")


@pytest.fixture(autouse=True)
def market(patched, tmp_path):
    from qlib.contrib.ops.high_freq import BFillNan, FFillNan

    folder = write_market(tmp_path / "market")
    qlib.init(provider_uri=str(folder), kernels=1, custom_ops=[FFillNan, BFillNan])
    R.set_uri(f"file:{tmp_path}/mlruns")  # the default is in the folder where Qlib was imported
    yield folder
    R.end_exp()  # some models start one by themselves


@pytest.fixture
def backtest():
    from qlib.contrib.evaluate import backtest_daily
    from qlib.contrib.strategy import TopkDropoutStrategy
    from qlib.data import D

    signal = D.features(STOCKS, ["$signal"]).iloc[:, 0].swaplevel().sort_index().dropna()
    strategy = TopkDropoutStrategy(signal=signal, topk=3, n_drop=3)
    return backtest_daily(day(210), day(230), strategy, benchmark=BENCHMARK)


def test_fill_operators():
    from qlib.data import D

    raw, forward, backward = D.features(STOCKS[:1], ["$close", "FFillNan($close)", "BFillNan($close)"]).to_numpy().T
    assert np.isnan(raw[50]) and (forward[50], backward[50]) == (raw[49], raw[52])


@pytest.mark.parametrize("jobs", [1, 2])
def test_grouping_by_day(jobs):
    from qlib.utils.paral import datetime_groupby_apply

    index = pd.MultiIndex.from_product([DAYS[:40], STOCKS[:2]], names=["datetime", "instrument"])
    frame = pd.DataFrame({"x": np.arange(80.0)}, index)
    means = datetime_groupby_apply(frame, "mean", n_jobs=jobs)
    assert type(means) is pd.DataFrame and means["x"].tolist() == list(np.arange(40) * 2 + 0.5)
    centred = datetime_groupby_apply(frame, lambda rows: rows - rows.mean(), n_jobs=jobs)
    assert type(centred) is pd.DataFrame and centred["x"].tolist() == [-0.5, 0.5] * 40


def test_pandas_itself_is_unchanged():
    import qlib.utils.resam  # noqa: F401

    assert pd.DataFrame.fillna.__module__.startswith("pandas") and type(pd.DataFrame.groupby).__name__ == "function"


def test_positions_and_attribution(backtest):
    from qlib.backtest.profit_attribution import brinson_pa
    from qlib.contrib.report.analysis_position.parse_position import get_stock_weight_df, parse_position

    _, positions = backtest
    weights = pd.DataFrame([(stock, date, BENCHMARK, 100 / 12) for date in DAYS for stock in STOCKS])
    # brinson_pa passes its `freq`, "day", where this file's path belongs.
    weights.to_csv("day", header=["code", "date", "index", "weight"])
    attribution, parts = brinson_pa(positions, bench=BENCHMARK, group_field="industry", deal_price="close")
    assert {type(part) for part in parts.values()} == {pd.DataFrame}
    assert type(attribution) is pd.DataFrame and attribution["RTotal"].mean() > 0
    assert type(get_stock_weight_df(positions)) is pd.DataFrame
    table = parse_position(positions)
    assert type(table) is pd.DataFrame and table["weight"].groupby("datetime").sum().between(0.5, 2.1).all()


def test_reports(backtest):
    from qlib.contrib.report import analysis_model, analysis_position
    from qlib.data import D

    report, _ = backtest
    table = D.features(STOCKS, ["$signal", "Ref($change, -2)"]).set_axis(["score", "label"], axis=1)
    assert len(analysis_model.model_performance_graph(table, show_notebook=False)) >= 5
    assert analysis_position.report_graph(report, show_notebook=False)
    assert analysis_position.score_ic_graph(table, show_notebook=False)


@pytest.mark.parametrize("model", ["gbdt.LGBModel", "linear.LinearModel", "double_ensemble.DEnsembleModel"])
def test_alpha158_models(model):
    from qlib.contrib.data.handler import Alpha158
    from qlib.data.dataset import DatasetH
    from qlib.utils import init_instance_by_config

    processors = [
        {"class": "ZScoreNorm", "kwargs": {"fields_group": "feature"}},
        {"class": "Fillna", "kwargs": {"fields_group": "feature"}},
    ]
    handler = Alpha158("stocks", day(0), day(259), infer_processors=processors, **FIT)
    options = {
        "gbdt.LGBModel": {"num_boost_round": 3},
        "double_ensemble.DEnsembleModel": {"num_models": 2, "epochs": 3, "decay": 0.5},
    }
    dataset = DatasetH(handler, SEGMENTS)
    model = init_instance_by_config({"class": f"qlib.contrib.model.{model}", "kwargs": options.get(model, {})})
    model.fit(dataset)
    assert np.isfinite(model.predict(dataset)).sum() == 56 * 12


def test_general_model_honours_a_reweighter():
    from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
    from qlib.data.dataset.weight import Reweighter
    from qlib.utils import init_instance_by_config

    class PositiveLabels(Reweighter):
        def __init__(self):
            pass

        def reweight(self, data):
            return (data["label"].iloc[:, 0] > 0).astype(float)

    dataset = init_instance_by_config(dataset_config())
    network = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 2, "out_features": 1}}
    model = GeneralPTNN(n_epochs=6, lr=0.05, batch_size=64, n_jobs=0, seed=0, **network)
    model.fit(dataset, reweighter=PositiveLabels())
    assert model.dnn_model.weight[0, 0] > 0.5 and model.dnn_model.bias > 0.1


def test_a_risk_model_takes_returns():
    from qlib.model.riskmodel import RiskModel

    returns = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 3)))
    expected = np.cov(returns.to_numpy().T * 100, bias=True)
    covariance = RiskModel().predict(returns, is_price=False)
    assert type(covariance) is pd.DataFrame and np.allclose(covariance, expected)


def test_high_frequency_normaliser(tmp_path):
    from qlib.contrib.data.highfreq_processor import HighFreqNorm

    for name, value in (("mean", 2.0), ("std", 0.5)):
        np.save(tmp_path / f"price_{name}.npy", value)
    result = HighFreqNorm(None, None, f"{tmp_path}/", {"price": 1})(pd.DataFrame({"x": [1.0, 3.0]}))
    assert type(result) is pd.DataFrame and result["x"].tolist() == [-2, 2]


def test_each_pass_shuffles_the_first_day_alone():
    from qlib.workflow.record_temp import MultiPassPortAnaRecord

    index = pd.MultiIndex.from_product([DAYS[200:202], STOCKS], names=["datetime", "instrument"])
    with R.start():
        R.save_objects(**{"pred.pkl": pd.DataFrame({"score": np.arange(24.0)}, index)})
        record = MultiPassPortAnaRecord(R.get_recorder(), **records_config()[-1]["kwargs"])
        np.random.seed(0)
        record.random_init()
    scores = record.strategy_config["kwargs"]["signal"]["score"].tolist()
    assert scores[:12] != sorted(scores[:12]) and sorted(scores[:12]) + scores[12:] == list(range(24))


def test_hist_trains_and_predicts():
    from qlib.contrib.model.pytorch_hist import HIST
    from qlib.utils import init_instance_by_config

    np.save("concepts.npy", np.ones((734, 3)))
    np.save("index.npy", {stock: number for number, stock in enumerate(STOCKS)})
    dataset = init_instance_by_config(dataset_config(features=[f"Ref($signal, {lag})" for lag in range(1, 7)]))
    files = {"stock2concept": "concepts.npy", "stock_index": "index.npy"}
    received = []

    class Watched(HIST):
        def train_epoch(self, x_train, y_train, stock_index):
            received.extend([x_train, y_train, stock_index.iloc[:5], pickle.loads(pickle.dumps(stock_index))])
            super().train_epoch(x_train, y_train, stock_index)

        def get_daily_inter(self, df, shuffle=False):
            received.append(df)
            return super().get_daily_inter(df, shuffle)

    model = Watched(n_epochs=1, metric="ic", seed=0, **files)
    model.fit(dataset)
    assert np.isfinite(model.predict(dataset)).sum() == 56 * 12
    assert {type(data) for data in received} == {pd.DataFrame, pd.Series}


def test_labelled_weights_are_found_by_label_and_by_position():
    from qlib.model.utils import ConcatDataset

    weights = pd.Series([0.5, 2.0], ["A", "B"])
    dataset = ConcatDataset(weights)
    assert dataset["B"] == dataset[1] == (2.0,) and dataset.datasets[0] is weights
    assert ConcatDataset(pd.Series([0.5, 2.0], [1.0, 0.0]))[0] == (2.0,)


def test_a_risk_model_gives_the_same_bits_for_a_frame_and_its_array():
    from qlib.model.riskmodel import RiskModel

    prices = pd.DataFrame(np.random.default_rng(0).uniform(9, 11, (300, 5)), copy=False)
    assert np.array_equal(RiskModel().predict(prices), RiskModel().predict(prices.values))


def test_the_high_frequency_model_learns_from_float32_labels():
    from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel

    from compatshim.patches.qlib._toy import market

    labels = (dataset := market()).prepare("train")["y"]
    train, _ = HFLGBModel()._prepare_data(dataset)
    assert train.label.tolist() == (labels >= labels.groupby(level="datetime").transform("mean")).tolist()
    (model := HFLGBModel(num_threads=1)).fit(dataset, num_boost_round=1)
    assert model.predict(dataset).notna().all()
