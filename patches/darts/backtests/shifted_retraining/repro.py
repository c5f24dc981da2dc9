"""Backtest on the line y = t, three steps ahead, from as early as possible."""

from compatshim.kit.repro import require
import inspect
import sys
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

if "output_chunk_shift" not in inspect.signature(LinearRegressionModel.__init__).parameters:
    sys.exit()  # an older release, which has no such argument

line = TimeSeries.from_values(np.arange(14.0))
model = LinearRegressionModel(lags=2, output_chunk_shift=3)
# Two training samples take seven points, and the first forecast lies three steps after those.
for train_length, first in (None, 10), (9, 12):
    forecasts = model.historical_forecasts(line, train_length=train_length)
    require(list(forecasts.time_index) == list(range(first, 14)), f"the times are {forecasts.time_index}")
    require(np.allclose(forecasts.values().ravel(), range(first, 14)), "the line does not go on")
