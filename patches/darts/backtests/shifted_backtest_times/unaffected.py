"""Backtests a shifted model with a stride of 2, and one with an output chunk of 2.

Needs: darts>=0.28,<0.33
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

line = TimeSeries.from_values(np.arange(16.0))
for chunk, stride in (1, 2), (2, 1):
    model = LinearRegressionModel(lags=3, output_chunk_length=chunk, output_chunk_shift=4).fit(line)
    report(model.historical_forecasts(line, retrain=False, stride=stride))
