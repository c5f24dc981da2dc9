"""A model's random stream and the script's stay apart.

Patches: darts.predict_resets_numpy
Needs: darts>=0.36
"""

import numpy as np
import pytest
from darts import TimeSeries, models
from darts.models.forecasting.forecasting_model import FutureCovariatesLocalForecastingModel
from darts.utils.utils import random_method
from sklearn.ensemble import ExtraTreesRegressor

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.random.default_rng(0).poisson(5, size=30) + 1.0)
MODELS = {
    "poisson": lambda: models.LinearRegressionModel(lags=2, likelihood="poisson", random_state=3),
    "smoothing": lambda: models.ExponentialSmoothing(trend=None, seasonal=None, random_state=3),
    "arima": lambda: models.ARIMA(p=1, d=0, random_state=3),
    "forest": lambda: models.SKLearnModel(lags=2, model=ExtraTreesRegressor(2, max_depth=2), random_state=3),
}


def forecasts_and_draws():
    np.random.seed(0)
    fitted, forecasts, draws = [create().fit(SERIES) for create in MODELS.values()], [], []
    np.random.seed(0)
    for model in fitted:
        samples = 3 if model.supports_probabilistic_prediction else 1
        for options in {}, {}, {"random_state": 1}:
            forecasts.append(model.predict(2, num_samples=samples, **options))
            draws.append(np.random.rand())
    return forecasts, draws


def test_the_models_draw_as_before_and_the_script_as_without_them():
    with compatshim.applied(disable="darts.predict_resets_numpy"):
        expected, _ = forecasts_and_draws()
    forecasts, draws = forecasts_and_draws()
    assert forecasts == expected
    assert draws == np.random.RandomState(0).rand(len(draws)).tolist()


def test_a_models_seed_still_reaches_a_later_model_that_has_none():
    def forecast():
        models.LinearRegressionModel(lags=2, random_state=0).fit(SERIES).predict(1)
        return models.LinearRegressionModel(lags=2, likelihood="poisson").fit(SERIES).predict(2, num_samples=9)

    assert forecast() == forecast()


def test_a_bootstrap_around_a_model_without_a_seed_goes_on():
    model = models.LinearRegressionModel(lags=2).fit(SERIES)
    calls = [lambda: model.predict(1), lambda: model.historical_forecasts(SERIES, start=28, retrain=False)] * 2
    assert len({(call(), np.random.rand())[1] for call in calls}) == 4


def test_a_model_of_an_optional_package_is_covered_through_its_bases():
    class Prophet(FutureCovariatesLocalForecastingModel):
        __module__ = "darts.absent"
        supports_multivariate = False

        @random_method
        def __init__(self, random_state=None):
            super().__init__()

        def _fit(self, *args, **kwargs):
            return self

        @random_method
        def _predict(self, n, *args, **kwargs):
            return self._build_forecast_series(np.random.rand(n))

    model = Prophet(random_state=3).fit(SERIES)
    np.random.seed(0)
    forecast = model.predict(1)
    assert (forecast.first_value(), np.random.rand()) == tuple(np.random.RandomState(seed).rand() for seed in (3, 0))
