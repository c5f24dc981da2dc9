"""Backtest three steps with the lags -6 and -3, and compare the last forecast with predict."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=40).cumsum())
model = LinearRegressionModel(lags=[-6, -3]).fit(series)
options = {"start": 30, "forecast_horizon": 3, "retrain": False, "last_points_only": False}
got, want = model.historical_forecasts(series, **options)[-1].values(), model.predict(3, series[:37]).values()
require(np.allclose(got, want), f"the backtest gives {got}, and predict {want}")
