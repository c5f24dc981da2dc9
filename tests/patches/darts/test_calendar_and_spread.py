"""Models that were saved with and without two fixes that change what weights mean.

With pandas 3.1, unpatched darts can't fit on daily covariates.

Patches: darts.calendar_period_by_span darts.instance_norm_spread
Needs: darts>=0.28 pandas<3.1
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.models import DLinearModel, LinearRegressionModel
from darts.utils import timeseries_generation
from darts.utils.likelihood_models import GaussianLikelihood
from support.serving import assert_refused, served, told_to_retrain, unpatched

from compatshim.kit.repro import QUIET

pytestmark = pytest.mark.usefixtures("patched")
CALENDAR, SPREAD = "darts.calendar_period_by_span", "darts.instance_norm_spread"
DAYS = pd.date_range("2020-01-01", "2021-12-31")
SALES = TimeSeries.from_times_and_values(DAYS[:-30], 5 + np.sin(np.arange(len(DAYS) - 30) / 58))


def codes():
    return timeseries_generation.datetime_attribute_timeseries(DAYS, "dayofyear", cyclic=True)


def with_encoder(series=SALES):
    model = LinearRegressionModel(lags_future_covariates=[0], add_encoders={"cyclic": {"future": ["dayofyear"]}})
    return model.fit(series), lambda model: model.predict(3).values()


def with_covariates():
    model = LinearRegressionModel(lags_future_covariates=[0]).fit(SALES, future_covariates=codes())
    return model, lambda model: model.predict(3, future_covariates=codes()[-60:]).values()


@pytest.mark.parametrize("make", [with_encoder, with_covariates])
def test_an_old_model_keeps_its_codes_and_a_new_one_needs_the_patch(make):
    with unpatched():
        old, forecast = make()
        expected, saved = forecast(old), pickle.dumps(old)
    assert np.array_equal(forecast(pickle.loads(saved)), expected)
    with told_to_retrain():
        saved = pickle.dumps(new := make()[0])
        assert np.array_equal(forecast(pickle.loads(saved)), forecast(new))
    assert not np.allclose(forecast(new), expected, atol=1e-4)
    assert_refused(lambda: pickle.loads(saved), CALENDAR, ["absent", "disabled"])


def test_a_model_of_one_year_loads_anywhere():
    model, forecast = with_encoder(SALES[-300:])
    saved = pickle.dumps(model)
    assert np.array_equal(served(lambda: forecast(pickle.loads(saved)), "absent", CALENDAR), forecast(model))


def gaussian():
    options = {"n_epochs": 1, "random_state": 0, "pl_trainer_kwargs": QUIET, "use_reversible_instance_norm": True}
    return DLinearModel(6, 2, kernel_size=3, likelihood=GaussianLikelihood(), **options)


def parameters(model):
    return model.predict(2, SALES[:20], predict_likelihood_parameters=True).values()


def test_an_old_network_keeps_its_spread_and_a_new_one_needs_the_patch(monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    with unpatched():
        (old := gaussian().fit(SALES[:20])).save("old.pt")
        expected = parameters(old)
    with told_to_retrain(SPREAD):
        assert np.array_equal(parameters(DLinearModel.load("old.pt")), expected)
        (rebuilt := gaussian()).load_weights("old.pt")
        assert np.array_equal(parameters(rebuilt), expected)
    (new := gaussian().fit(SALES[:20])).save("new.pt")
    assert np.array_equal(parameters(DLinearModel.load("new.pt")), parameters(new))
    assert_refused(lambda: DLinearModel.load("new.pt"), SPREAD, ["absent", "disabled"])
