"""Fits and scores a regression model on hourly data.

Needs: darts>=0.30
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.metrics import mae
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_times_and_values(pd.date_range("2020", periods=40, freq="60min"), np.sin(np.arange(40)))
model = LinearRegressionModel(lags=3, lags_past_covariates=2).fit(series[5:], past_covariates=series)
report(model.predict(1), mae(series, series[-5:] + 1))
