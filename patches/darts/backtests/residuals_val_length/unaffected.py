"""Passes a val_length that historical_forecasts ignores too: for a local model, and one that is too large.

Needs: darts>=0.38
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveDrift
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(16) + 1)
report(NaiveDrift().residuals(series, start=14, val_length=4))
report(LinearRegressionModel(2).residuals(series, start=14, val_length=12))
