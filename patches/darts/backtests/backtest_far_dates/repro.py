"""Forecast a year ahead, once a year, over 30 years of months."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

months = pd.date_range("2000", periods=361, freq="MS")
line = TimeSeries.from_times_and_values(months, np.arange(361.0))
model = LinearRegressionModel(lags=1, output_chunk_length=12).fit(line)
forecasts = model.historical_forecasts(line, retrain=False, forecast_horizon=12, stride=12, last_points_only=False)
require(len(forecasts) == 30 and forecasts[-1].time_index.equals(months[-12:]), "the last year is not forecast")
require(np.allclose(forecasts[-1].values(), line.values()[-12:]), "the forecast is not on the line")
