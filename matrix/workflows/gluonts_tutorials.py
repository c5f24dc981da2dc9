"""GluonTS: datasets, splits, each torch estimator, evaluation and saving."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from steps import QUIET, step

ESTIMATORS = {
    "deepar.DeepAR": {"freq": "D", "hidden_size": 4, "lags_seq": [1, 7], "num_parallel_samples": 5},
    "simple_feedforward.SimpleFeedForward": {"hidden_dimensions": [4]},
    "tft.TemporalFusionTransformer": {"freq": "D", "hidden_dim": 4, "variable_dim": 4},
    "patch_tst.PatchTST": {"patch_len": 4, "stride": 2, "d_model": 4, "nhead": 2, "dim_feedforward": 4},
    "d_linear.DLinear": {"kernel_size": 3},
    "lag_tst.LagTST": {"freq": "D", "d_model": 4, "nhead": 2, "dim_feedforward": 4, "lags_seq": [1, 7]},
    "wavenet.WaveNet": {"freq": "D", "num_bins": 16, "num_parallel_samples": 2, "dilation_depth": 2},
}


def table(step=None, length=60):
    values = 10 + np.sin(np.arange(length)) + np.random.RandomState(0).rand(length)
    return pd.DataFrame(
        {"target": values.astype("float32")}, pd.date_range("2020-01-01", periods=length, freq=step or "D")
    )


def data():
    from gluonts.dataset.pandas import PandasDataset

    return PandasDataset({"a": table(), "b": table() * 2})


def estimator(name="deepar.DeepAR", **options):
    from importlib import import_module

    import torch

    torch.manual_seed(0)
    module, _, prefix = name.partition(".")
    kind = getattr(import_module(f"gluonts.torch.model.{module}"), f"{prefix}Estimator")
    trainer = {"max_epochs": 1, **QUIET}
    settings = {"prediction_length": 4, "batch_size": 4, "num_batches_per_epoch": 2, "trainer_kwargs": trainer}
    return kind(**{**settings, **ESTIMATORS[name], **options})


def medians(predictor):
    return np.array([forecast.quantile(0.5) for forecast in predictor.predict(data())])


@step(cases=["Hour", "MonthEnd", "MonthBegin", "QuarterEnd", "Week", "BusinessDay"])
def frequency(name):
    from gluonts.dataset.pandas import PandasDataset
    from gluonts.time_feature import get_lags_for_frequency, get_seasonality, time_features_from_frequency_str

    found = PandasDataset(table(pd.offsets.Week(weekday=6) if name == "Week" else getattr(pd.offsets, name)()))
    (entry,) = found
    features = [
        each(pd.period_range(entry["start"], periods=3)) for each in time_features_from_frequency_str(found.freq)
    ]
    return get_lags_for_frequency(found.freq), get_seasonality(found.freq), features


@step(cases=["1H", "M", "15T", "Q"])
def list_dataset(freq):
    from gluonts.dataset.common import ListDataset
    from gluonts.dataset.util import to_pandas

    return to_pandas(ListDataset([{"start": "2020-01-01", "target": [1, 2, 3]}], freq)[0])


@step()
def long_table():
    from gluonts.dataset.pandas import PandasDataset

    rows = pd.concat([table().assign(item=name, price=1.0, colour=name) for name in "ab"]).astype(
        {"colour": "category"}
    )
    options = {"item_id": "item", "feat_dynamic_real": ["price"], "static_feature_columns": ["colour"]}
    return [(each["target"], each["feat_static_cat"]) for each in PandasDataset.from_long_dataframe(rows, **options)]


@step()
def json_lines():
    from gluonts.dataset.common import FileDataset

    Path("data.json").write_text(json.dumps({"start": "2020-01-01", "target": [1, "NaN", 3]}))
    return [entry["target"] for entry in FileDataset(Path("data.json"), "D")]


@step()
def artificial_and_statistics():
    from gluonts.dataset.artificial import ComplexSeasonalTimeSeries
    from gluonts.dataset.multivariate_grouper import MultivariateGrouper
    from gluonts.dataset.stat import calculate_dataset_statistics

    made = ComplexSeasonalTimeSeries(num_series=2, prediction_length=4, freq_str="H", length_low=30, length_high=40)
    return len(made.train), calculate_dataset_statistics(data()).mean_target, MultivariateGrouper()(data())[0]["target"]


@step(cases=["seasonal_naive.SeasonalNaivePredictor", "npts.NPTSPredictor"])
def local(name):
    from importlib import import_module

    module, _, kind = name.partition(".")
    options = {"season_length": 7} if kind[0] == "S" else {}
    return medians(getattr(import_module(f"gluonts.model.{module}"), kind)(prediction_length=4, **options))


def _naive():
    from gluonts.model.seasonal_naive import SeasonalNaivePredictor

    return SeasonalNaivePredictor(prediction_length=4, season_length=7)


@step()
def evaluator():
    from gluonts.evaluation import Evaluator, make_evaluation_predictions

    forecasts, truths = make_evaluation_predictions(data(), _naive())
    totals, items = Evaluator(num_workers=0)(truths, forecasts)
    return totals, items["MASE"]


@step()
def rolling_windows():
    from gluonts.dataset.split import split
    from gluonts.ev.metrics import MASE, MSE
    from gluonts.model import evaluate_model

    windows = split(data(), date=pd.Period("2020-02-15", "D"))[1].generate_instances(4, windows=2)
    return evaluate_model(_naive(), test_data=windows, metrics=[MSE(), MASE()])


@step("matplotlib")
def plot():
    next(iter(_naive().predict(data()))).plot(color="g")


@step(cases=ESTIMATORS)
def train(name):
    found = medians(estimator(name).train(data(), data()))
    return found.shape, np.isfinite(found)


@step(cases=["deepar.DeepAR", "tft.TemporalFusionTransformer"])
def save_then_load(name):
    from gluonts.model import Predictor

    estimator(name).train(data()).serialize(Path())
    return medians(Predictor.deserialize(Path())).shape


@step()
def best_checkpoint():
    done = estimator().train_model(data())
    loaded = type(done.trained_net).load_from_checkpoint(done.trainer.checkpoint_callback.best_model_path)
    return medians(estimator().create_predictor(done.transformation, loaded)).shape


@step()
def resume():
    path = estimator().train_model(data()).trainer.checkpoint_callback.best_model_path
    return estimator(trainer_kwargs={"max_epochs": 2, **QUIET}).train_model(data(), ckpt_path=path).trainer.global_step


@step()
def fine_tune():
    return medians(estimator().train_from(estimator().train(data()), data())).shape


@step(cases=["NormalOutput", "StudentTOutput"])
def distribution(name):
    from gluonts.torch import distributions

    return medians(estimator(distr_output=getattr(distributions, name)()).train(data())).shape


@step()
def loss_module():
    """Lag-Llama imports these."""
    import torch
    from gluonts.torch.modules.loss import NegativeLogLikelihood

    normal = torch.distributions.Normal(torch.zeros(3), torch.tensor([1.0, 2.0, 3.0]))
    return [NegativeLogLikelihood(beta=beta)(normal, torch.ones(3)) for beta in (0.0, 0.5)]
