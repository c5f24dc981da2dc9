"""Ensembles with a model that can only go on from its training series.

Patches: darts.ensemble_ignores_series
Needs: darts>=0.32
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import Mapper
from darts.models import (
    ARIMA,
    LinearRegressionModel,
    NaiveDrift,
    NaiveEnsembleModel,
    NaiveMean,
    RegressionEnsembleModel,
)
from support.headers import are_installed

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum() + 20)


class OfLogarithms(NaiveMean):
    def fit(self, series, verbose=None):
        return super().fit(series.with_values(np.log(series.values())))


@pytest.mark.parametrize("other", [SERIES, SERIES[:20], SERIES[:25] + 1, [SERIES[:25]]])
def test_another_series_is_refused(other):
    ensemble = RegressionEnsembleModel([LinearRegressionModel(2), NaiveDrift()], 5).fit(SERIES[:25])
    with pytest.raises(ValueError, match="The NaiveDrift in this ensemble"):
        ensemble.predict(2, other)


def test_a_local_model_that_takes_a_series_is_given_it():
    ensemble = NaiveEnsembleModel([ARIMA(p=1, d=0)]).fit(SERIES * 2)
    assert ensemble.predict(2, SERIES) == ensemble.forecasting_models[0].predict(2, SERIES)


def test_a_model_may_remember_its_series_in_another_form():
    ensemble = RegressionEnsembleModel([OfLogarithms(), NaiveDrift()], 5).fit(SERIES)
    assert ensemble.predict(2, SERIES.copy()) == ensemble.predict(2)


def test_a_backtest_may_transform_more_than_it_trains_on():
    options = {"start": 28, "train_length": 9, "data_transformers": {"series": Mapper(lambda x: x - x.mean())}}
    assert len(NaiveEnsembleModel([NaiveMean(), NaiveDrift()]).historical_forecasts(SERIES, **options)) == 2


@pytest.mark.skipif(not are_installed(["darts>=0.38"]), reason="val_length came later")
def test_a_backtest_trains_up_to_each_forecast():
    ensemble = NaiveEnsembleModel([NaiveMean(), NaiveDrift()])
    assert ensemble.historical_forecasts(SERIES, start=27, val_length=3) == ensemble.historical_forecasts(
        SERIES, start=27
    )
