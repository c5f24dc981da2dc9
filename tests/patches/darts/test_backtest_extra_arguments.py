"""Patches: darts.backtest_extra_arguments
Needs: darts==0.27.0
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.models import ARIMA, LinearRegressionModel, NaiveMean, NLinearModel, RegressionModel
from sklearn.base import BaseEstimator
from sklearn.pipeline import make_pipeline

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.sin(np.arange(32, dtype="float32") ** 2) + 2)
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}


class Level(BaseEstimator):
    def fit(self, X, y, level=0.0):
        self.level_ = level
        return self

    def predict(self, X, offset=0.0):
        return np.full(len(X), self.level_ + offset)


class Network(NLinearModel):
    def fit(self, series, **kwargs):
        return super().fit(series, **kwargs)

    def predict(self, n, **kwargs):
        return super().predict(n, **kwargs)


class Scaled(LinearRegressionModel):
    def predict(self, n, **kwargs):
        factor = kwargs.pop("factor", 1)
        return super().predict(n, num_samples=1, **kwargs) * factor


def network(cls=Network):
    return cls(3, 1, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))


def last(model, **options):
    return model.historical_forecasts(SERIES, start=31, **options).values().item()


@pytest.mark.parametrize(("estimator", "name"), [(Level(), "level"), (make_pipeline(Level()), "level__level")])
def test_the_estimator_gets_what_it_takes(estimator, name):
    model = RegressionModel(1, model=estimator)
    predicting = {"predict_kwargs": {"offset": 2.0, "unknown": 1}}
    assert last(model, fit_kwargs={name: 5.0, "unknown": 1}, **predicting) == 7
    assert last(model.fit(SERIES, **{name: 5.0}), retrain=False, **predicting) == 7


def test_a_grid_is_scored_with_them():
    given = {"fit_kwargs": {"level": 5.0, "unknown": 1}, "predict_kwargs": {"offset": 2.0, "unknown": 1}}
    grid = {"lags": [1], "model": [Level()]}
    scored = RegressionModel.gridsearch(
        grid, SERIES, val_series=SERIES[:1], metric=lambda _, y: y.values()[0, 0], **given
    )
    assert scored[2] == 7


@pytest.mark.parametrize("make", [NaiveMean, lambda: ARIMA(1, 0), lambda: LinearRegressionModel(2), network])
def test_an_argument_that_nothing_takes_is_still_ignored(make):
    assert last(make(), fit_kwargs={"unknown": 1}, predict_kwargs={"unknown": 1}) == last(make())


def test_a_base_class_gets_what_it_takes():
    assert last(network(), fit_kwargs={"epochs": 2}) == last(network(NLinearModel), fit_kwargs={"epochs": 2})


def test_a_subclass_reads_its_own_argument_and_gets_the_series():
    model = Scaled(2).fit(SERIES[:20])
    expected = model.predict(1, series=SERIES[:31], factor=3).values().item()
    assert last(model, retrain=False, predict_kwargs={"factor": 3}) == pytest.approx(expected)
