"""Backtests the rates of two components that share their static covariates."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.arange(40.0).reshape(20, 2) % 7, static_covariates=pd.DataFrame({"size": [1.0]}))
model = LinearRegressionModel(lags=2, likelihood="poisson").fit(series)
for given in series, [series, series[1:]]:
    report(model.historical_forecasts(given, start=17, retrain=False, predict_likelihood_parameters=True))
report(series.static_covariates)
