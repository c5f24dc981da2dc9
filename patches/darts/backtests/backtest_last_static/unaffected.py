"""Backtests with static covariates and no target lags, with a stride that skips the last forecast anyway.

Needs: darts>=0.31,<0.40
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

line = TimeSeries.from_times_and_values(pd.date_range("2020", periods=10), np.arange(10.0))
series = line[:6].with_static_covariates(pd.Series({"size": 3.0}))
model = LinearRegressionModel(lags_future_covariates=[0]).fit(series, future_covariates=line)
report(model.historical_forecasts(series, retrain=False, stride=2, last_points_only=False))
report(model.historical_forecasts(series, retrain=False))
