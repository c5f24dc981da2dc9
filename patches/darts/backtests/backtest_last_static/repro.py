"""Backtest a model that copies its future covariate, up to the day after the series ends."""

from compatshim.kit.repro import require
import inspect
import sys
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LinearRegressionModel
from darts.utils.data.tabularization import create_lagged_prediction_data

if "show_warnings" not in inspect.signature(create_lagged_prediction_data).parameters:
    sys.exit()  # an older release, whose warnings are always on

line = TimeSeries.from_times_and_values(pd.date_range("2020", periods=10), np.arange(10.0))
series = line[:6].with_static_covariates(pd.Series({"size": 3.0}))
model = LinearRegressionModel(lags_future_covariates=[0]).fit(series, future_covariates=line)
forecasts = model.historical_forecasts(series, retrain=False, overlap_end=True, last_points_only=False)
last = forecasts[-1]
require(last.end_time() == line.time_index[6], f"the last forecast is for {last.end_time()}")
require(np.isclose(last.first_value(), 6), "the line does not go on")
