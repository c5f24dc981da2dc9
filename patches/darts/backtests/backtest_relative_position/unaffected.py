"""Backtests with an encoder that depends on the date alone.

Needs: darts>=0.25
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

times = pd.date_range("2021", periods=40, freq="MS")
series = TimeSeries.from_times_and_values(times, np.arange(40) + np.random.default_rng(0).normal(size=40))
model = LinearRegressionModel(
    lags=1, lags_future_covariates=[0], add_encoders={"datetime_attribute": {"future": ["month"]}}
).fit(series[:30])
forecasts = model.historical_forecasts(series, start=times[35], retrain=False)
report(forecasts)
