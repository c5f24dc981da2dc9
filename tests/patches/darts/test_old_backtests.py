"""Patches: darts.rnn_backtest_start darts.gridsearch_fitted_values darts.validation_features
Patches: darts.untrained_backtest
Needs: darts>=0.27 darts<0.28 xgboost
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.models import (
    FourTheta,
    LinearRegressionModel,
    NaiveDrift,
    NaiveEnsembleModel,
    NLinearModel,
    RegressionEnsembleModel,
    RNNModel,
    XGBModel,
)

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.sin(np.arange(20, dtype="float32") ** 2) + 2)
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}


def rnn(length=8):
    return RNNModel(4, training_length=length, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))


@pytest.mark.parametrize(
    ("make", "first"),
    [
        (lambda: NaiveEnsembleModel([rnn(), LinearRegressionModel(2)]), 9),
        (lambda: NaiveEnsembleModel([NaiveEnsembleModel([rnn()]), NaiveDrift()]), 9),
        (lambda: RegressionEnsembleModel([rnn(), LinearRegressionModel(2)], 3), 12),
        (lambda: NaiveEnsembleModel([rnn(5), LinearRegressionModel(2)]), 6),  # as without the patch
        (lambda: NaiveEnsembleModel([rnn(), LinearRegressionModel(10)]), 12),  # likewise
    ],
)
def test_an_ensemble_starts_where_its_rnn_can_be_trained(make, first):
    (found,) = make().historical_forecasts(SERIES, stride=20, last_points_only=False)
    assert found.start_time() == first
    assert found.values() == pytest.approx(make().fit(SERIES[:first]).predict(1).values())


def test_a_model_that_was_fitted_without_covariates_is_retrained_within_them():
    def network():
        return NLinearModel(3, 1, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))

    given = {"past_covariates": SERIES[3:]}
    (found,) = network().fit(SERIES).historical_forecasts(SERIES, stride=20, last_points_only=False, **given)
    assert found.start_time() == 7
    assert found.values() == pytest.approx(network().fit(SERIES[3:7], **given).predict(1).values())


class NeedsTheta(FourTheta):
    def __init__(self, theta):
        super().__init__(theta)


class Forwards(NeedsTheta):
    def __init__(self, **kwargs):
        super().__init__(**kwargs)


def test_a_grid_fills_what_a_base_class_requires():
    series = SERIES.astype("float64")
    found, expected = (
        cls.gridsearch({"theta": [1, 2]}, series, use_fitted_values=True) for cls in (Forwards, FourTheta)
    )
    assert found[1:] == expected[1:]


class Logging(XGBModel):
    def _fit_model(self, *args, **kwargs):
        self.seen = [*getattr(self, "seen", []), kwargs["eval_set"][0][0]]
        assert b"compatshim" not in pickle.dumps(self)
        super()._fit_model(*args, **kwargs)


def test_a_subclass_gets_the_whole_validation_set_for_each_quantile():
    series = SERIES.with_static_covariates(pd.Series({"shop": 7.0}))
    model = Logging(1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], n_estimators=1, n_jobs=1)
    model.fit(series[:17], val_series=series[17:], verbose=False)
    assert [each.tolist() for each in model.seen] == [[[value, 7] for value in SERIES.values()[17:19, 0]]] * 3
    assert "_fit_model" not in vars(model)
