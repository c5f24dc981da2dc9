"""Backtest two series that are a covariate plus their own static level."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

wave = TimeSeries.from_values(np.sin(np.arange(20.0)))
shops = [(wave + level).with_static_covariates(pd.Series({"level": level})) for level in (10.0, 20.0)]
model = LinearRegressionModel(lags_future_covariates=[0]).fit(shops, future_covariates=[wave, wave])
forecasts = model.historical_forecasts(shops, future_covariates=[wave, wave], retrain=False, start=5)
for shop, forecast in zip(shops, forecasts):
    require(np.allclose(forecast.values(), shop.values()[5:]), "the forecasts miss their levels")
