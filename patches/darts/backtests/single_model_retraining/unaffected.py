"""Retrains on a moving window, from a start so late that no window reaches the points that darts cuts off.

Needs: darts>=0.27,<0.40
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

noise = TimeSeries.from_values(np.random.RandomState(0).rand(12))
model = LinearRegressionModel(lags=2, output_chunk_length=3, multi_models=False)
report(model.historical_forecasts(noise, start=9, train_length=7))
