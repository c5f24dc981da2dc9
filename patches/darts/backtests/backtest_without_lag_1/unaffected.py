"""Backtests beyond the output chunk with lag -1.

Needs: darts>=0.40
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=40).cumsum())
model = LinearRegressionModel(lags=[-6, -1]).fit(series)
options = {"start": 30, "forecast_horizon": 3, "retrain": False, "last_points_only": False}
report(model.historical_forecasts(series, **options))
