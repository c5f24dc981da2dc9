"""Backtest a shifted model on the line y = t, where each forecast must equal its own time."""

from compatshim.kit.repro import require
import sys
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

if not hasattr(LinearRegressionModel, "output_chunk_shift"):
    sys.exit()  # this release can't shift
line = TimeSeries.from_values(np.arange(30.0))
model = LinearRegressionModel(lags=3, output_chunk_shift=4).fit(line)
forecasts = model.historical_forecasts(line, retrain=False)
require(np.allclose(forecasts.values()[:, 0], forecasts.time_index), "the forecasts have the wrong times")
