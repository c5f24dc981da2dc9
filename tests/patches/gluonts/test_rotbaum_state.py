"""Patches: gluonts.rotbaum_saved_untrained gluonts.rotbaum_failed_fit
Needs: gluonts>=0.15 xgboost scikit-learn
"""

import concurrent.futures
import gc
import pickle

import numpy as np
import pandas as pd
import pytest
from gluonts.core.component import validated
from gluonts.ext.rotbaum import TreePredictor
from gluonts.model import Predictor
from support.serving import unpatched

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
SMALL = {"n_estimators": 3, "n_jobs": 1}
REFUSED = r"lacks its trained models.*=gluonts.rotbaum_saved_untrained$"


@pytest.fixture(autouse=True)
def quick_training(monkeypatch):
    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", concurrent.futures.ThreadPoolExecutor)
    monkeypatch.setattr(gc, "collect", lambda: 0)


def data(count=2):
    values = np.random.RandomState(0).rand(count, 30).astype("float32")
    return [
        {"start": pd.Period("2021", "D"), "target": row + n, "feat_static_cat": [n]} for n, row in enumerate(values)
    ]


def predictor(**settings):
    return TreePredictor("D", 2, **{"max_n_datapts": 100, "min_bin_size": 5, "model_params": SMALL, **settings})


def forecasts(model):
    return [each.quantile(level).tolist() for each in model.predict(data()) for level in (0.1, 0.9)]


class Mean:
    @validated()
    def __init__(self):
        pass

    def fit(self, x, y):
        self.mean = y.mean()

    def predict(self, x):
        return np.full(len(x), self.mean)


@pytest.mark.parametrize("step", [-1, 0])
@pytest.mark.parametrize("settings", [{}, {"one_hot_encode": True}, {"cardinality": "ignore"}])
def test_a_predictor_survives_two_saves(settings, step, tmp_path):
    loaded = trained = predictor(**settings).train(data(), train_QRX_only_using_timestep=step)
    for _ in range(2):
        loaded.serialize(tmp_path)
        loaded = Predictor.deserialize(tmp_path)
    assert forecasts(loaded) == forecasts(trained)
    assert {path.suffix for path in tmp_path.iterdir()} == {".json"}
    assert loaded.model_list[1].id_to_bins == dict(enumerate(trained.model_list[1].id_to_bins.values()))


def test_quantile_regression_keeps_its_forecasts_and_its_explanation(tmp_path):
    pytest.importorskip("lightgbm")
    options = {**SMALL, "min_child_samples": 2, "verbose": -1}
    trained = predictor(method="QuantileRegression", quantiles=[0.9, 0.1], model_params=options).train(data())
    trained.serialize(tmp_path)
    loaded = Predictor.deserialize(tmp_path)
    assert forecasts(loaded) == forecasts(trained) and loaded.explain("split") == trained.explain("split")
    with unpatched():
        trained.serialize(tmp_path)
    with pytest.raises(ValueError, match=REFUSED):
        forecasts(Predictor.deserialize(tmp_path))


def test_an_unpatched_save_leaves_no_earlier_state_and_an_unpatched_load_still_opens(tmp_path):
    trained = predictor().train(data())
    trained.serialize(tmp_path)
    with unpatched():
        assert len(Predictor.deserialize(tmp_path).model_list) == 2
        trained.serialize(tmp_path)
    loaded = Predictor.deserialize(tmp_path)
    with pytest.raises(AttributeError, match=REFUSED):
        forecasts(loaded)
    loaded.model_list = pickle.loads(pickle.dumps(trained.model_list))
    assert forecasts(loaded) == forecasts(trained)


def test_another_kind_of_model_is_saved_with_a_warning_and_refused_when_it_forecasts(tmp_path):
    with pytest.warns(compatshim.CompatshimWarning, match="Mean has no form without pickle"):
        predictor(model=Mean()).train(data()).serialize(tmp_path)
    loaded = Predictor.deserialize(tmp_path)
    (forecast,) = loaded.predict(data(1))
    for use in (lambda: forecast.quantile(0.5), forecast.estimate_dists):
        with pytest.raises(AttributeError, match=REFUSED):
            use()
    assert forecasts(loaded.train(data()))


class Failing(Mean):
    def predict(self, x):
        if self.mean > 0:
            raise ArithmeticError("the later step")
        return super().predict(x)


def test_training_raises_the_error_of_a_later_step():
    series = [{"start": pd.Period("2021", "D"), "target": np.float32([0, 0, -1, 1])}]
    with pytest.raises(ArithmeticError, match="the later step"):
        predictor(model=Failing()).train(series)


def test_a_loaded_predictor_infers_the_categories_of_new_training_data(tmp_path):
    predictor(one_hot_encode=True).train(data()).serialize(tmp_path)
    assert Predictor.deserialize(tmp_path).train(data(3)).preprocess_object.cardinality == [3]
