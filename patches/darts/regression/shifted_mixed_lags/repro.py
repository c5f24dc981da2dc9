"""Forecast a series that equals its future covariate, with the target's lags given by component."""

from compatshim.kit.repro import require
import sys
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

if not hasattr(LinearRegressionModel, "output_chunk_shift"):
    sys.exit()  # this release can't shift
noise = TimeSeries.from_values(np.random.RandomState(0).rand(30))
model = LinearRegressionModel(lags={"0": 1}, lags_future_covariates=[0], output_chunk_shift=2)
forecast = model.fit(noise[:20], future_covariates=noise).predict(1)
require(np.allclose(forecast.values(), noise.values()[22]), "the forecast is not the covariate at its time")
