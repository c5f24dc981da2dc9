"""Fit a target that equals its covariate two steps later."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

noise = np.random.RandomState(0).rand(30)
model = LinearRegressionModel(lags_future_covariates=[2])
model.fit(TimeSeries.from_values(noise[2:22]), future_covariates=TimeSeries.from_values(noise))
forecast = model.predict(3).values()[:, 0]
require(np.allclose(forecast, noise[22:25]), f"the forecast is {forecast}, not {noise[22:25]}")
