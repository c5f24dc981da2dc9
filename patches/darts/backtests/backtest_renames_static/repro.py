"""Backtest the rate of a Poisson model, and look at the series' static covariates."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

series = TimeSeries.from_values(np.arange(20.0) % 4, columns=["sales"], static_covariates=pd.DataFrame({"size": [1.0]}))
model = LinearRegressionModel(lags=2, likelihood="poisson").fit(series)
model.historical_forecasts(series, start=17, retrain=False, predict_likelihood_parameters=True)
rows = list(series.static_covariates.index)
require(rows == ["sales"], f"the source's rows are now {rows}")
