"""Backtest a trend that the model reads from its position, and compare the first forecast with predict."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel

times = pd.date_range("2021", periods=40, freq="MS")
series = TimeSeries.from_times_and_values(times, np.arange(40) + np.random.default_rng(0).normal(size=40))
model = LinearRegressionModel(
    lags=1, lags_future_covariates=[0], add_encoders={"position": {"future": ["relative"]}}
).fit(series[:30])
forecasts = model.historical_forecasts(series, start=times[35], retrain=False)
got, want = forecasts.first_value(), model.predict(1, series[:35]).first_value()
require(np.isclose(got, want), f"the backtest gives {got}, and predict {want}")
