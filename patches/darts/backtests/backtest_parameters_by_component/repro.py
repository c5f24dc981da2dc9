"""Backtest the quantiles of two components that each have a size, and compare the last with predict."""

from compatshim.kit.repro import require, skip
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

if not hasattr(LinearRegressionModel, "supports_likelihood_parameter_prediction"):
    skip("this darts can't predict a likelihood's parameters")
values = np.random.default_rng(0).normal(size=(20, 2))
series = TimeSeries.from_values(values, static_covariates=pd.DataFrame({"size": [1.0, 2.0]}))
model = LinearRegressionModel(lags=2, likelihood="quantile", quantiles=[0.1, 0.5, 0.9]).fit(series)
got = model.historical_forecasts(series, start=18, retrain=False, predict_likelihood_parameters=True).values()[-1]
want = model.predict(1, series[:19], predict_likelihood_parameters=True).values()[0]
require(np.allclose(got, want), f"the backtest gives {got}, and predict {want}")
