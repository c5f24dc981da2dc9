"""Forecasts a year ahead, once a year, for 21 years. The dates that darts builds end in 2252.

Needs: darts>=0.27,<0.32
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

line = TimeSeries.from_times_and_values(pd.date_range("2000", periods=253, freq="MS"), np.arange(253.0))
model = LinearRegressionModel(lags=1, output_chunk_length=12).fit(line)
report(model.historical_forecasts(line, retrain=False, forecast_horizon=12, stride=12, last_points_only=False))
