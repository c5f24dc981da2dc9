"""Fit a fortnightly target that equals its covariate two steps later. The covariate starts after the target."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

noise = np.random.RandomState(0).rand(20)
times = pd.date_range("2021-01-03", periods=22, freq="2W")
target, covariate = (
    TimeSeries.from_times_and_values(times[:15], noise[:15]),
    TimeSeries.from_times_and_values(times[2:], noise),
)
forecast = LinearRegressionModel(lags_future_covariates=[2]).fit(target, future_covariates=covariate).predict(3)
require(np.allclose(forecast.values()[:, 0], noise[15:18]), "the forecast is not the covariate")
