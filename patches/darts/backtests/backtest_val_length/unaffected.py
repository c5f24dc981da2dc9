"""Passes a val_length that historical_forecasts ignores too: for a local model, and one that is too large.

Needs: darts>=0.38,<0.48.1
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveDrift
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(16) + 1)
report(NaiveDrift().backtest(series, start=14, val_length=4))
report(LinearRegressionModel(2).backtest(series, start=14, val_length=12))
