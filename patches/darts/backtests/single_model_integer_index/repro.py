"""Backtest a fitted model on the line y = t."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

line = TimeSeries.from_values(np.arange(12.0))
model = LinearRegressionModel(lags=2, output_chunk_length=3, multi_models=False).fit(line)
forecasts = model.historical_forecasts(line, retrain=False)
require(list(forecasts.time_index) == list(range(4, 12)), f"the times are {forecasts.time_index}")
require(np.allclose(forecasts.values().ravel(), range(4, 12)), "the line does not go on")
