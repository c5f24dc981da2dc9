"""Backtests the last points of whole output chunks, for which darts moves no bounds.

Needs: darts>=0.27,<0.40
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

line = TimeSeries.from_values(np.arange(12.0))
model = LinearRegressionModel(lags=2, output_chunk_length=3, multi_models=False).fit(line)
report(model.historical_forecasts(line, forecast_horizon=3, retrain=False))
