"""Backtest on two lines, each with lags of its own."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

values = np.arange(12.0)[:, None] * [1, 2]
lines = TimeSeries.from_values(values, columns=["slow", "fast"])
model = LinearRegressionModel(lags={"slow": 1, "fast": [-3, -2]}).fit(lines)
forecasts = model.historical_forecasts(lines, retrain=False)
require(forecasts.start_time() == 3 and np.allclose(forecasts.values(), values[3:]), "the lines do not go on")
