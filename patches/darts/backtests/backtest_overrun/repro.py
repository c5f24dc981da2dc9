"""Backtest a model that only looks three steps back, on a line that ends at 19."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

line = TimeSeries.from_values(np.arange(20.0))
forecasts = LinearRegressionModel(lags=[-3]).fit(line).historical_forecasts(line, retrain=False)
require(forecasts.end_time() == 19, f"the forecasts run on to {forecasts.end_time()}")
require(np.allclose(forecasts.values()[:, 0], np.arange(3, 20)), "the forecasts are not on the line")
