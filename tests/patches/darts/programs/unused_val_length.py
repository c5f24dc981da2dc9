"""Passes val_length where it has no use: without retraining, and with forecasts that are ready.

Patches: darts.backtest_val_length darts.residuals_val_length
Needs: darts>=0.38
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(20) + 1)
model = LinearRegressionModel(lags=2).fit(series)
ready = model.historical_forecasts(series, start=18, last_points_only=False)
for method in (model.backtest, model.residuals):
    report(method(series, start=18))
    report(method(series, None, None, ready, 1, 1, None, 3, last_points_only=False))
report(model.residuals(series, start=18, retrain=False, val_length=3))
