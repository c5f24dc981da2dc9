"""Forecasts on an index that starts at 0.

Needs: darts>=0.35
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import ARIMA
from observed import report

x = np.random.default_rng(0).normal(size=50)
y = 3 * x[:30] + np.random.default_rng(1).normal(scale=0.01, size=30)
series, covariates = (TimeSeries.from_times_and_values(pd.RangeIndex(len(each)), each) for each in (y, x))
forecast = ARIMA(p=0, d=0).fit(series, covariates).predict(3, future_covariates=covariates).univariate_values()
report(forecast)
