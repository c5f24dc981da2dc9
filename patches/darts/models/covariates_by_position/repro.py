"""Forecast y = 3x on an index that starts at 1."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import ARIMA

x = np.random.default_rng(0).normal(size=50)
y = 3 * x[:30] + np.random.default_rng(1).normal(scale=0.01, size=30)
series, covariates = (TimeSeries.from_times_and_values(pd.RangeIndex(1, 1 + len(each)), each) for each in (y, x))
forecast = ARIMA(p=0, d=0).fit(series, covariates).predict(3, future_covariates=covariates).univariate_values()
require(np.allclose(forecast, 3 * x[30:33], atol=0.1), f"the forecast of 3x is {forecast}, and x is {x[30:33]}")
