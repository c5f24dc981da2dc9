"""Plans a shop's orders with darts. It knows nothing of compatshim, and on darts 0.32 its numbers are wrong.

python examples/demand_forecast.py
compatshim audit -- python examples/demand_forecast.py
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.metrics import mae, mic
from darts.models import ConformalNaiveModel, LinearRegressionModel

LEAD_DAYS = 3  # from an order to its delivery

days = pd.date_range("2023-01-02", periods=420)
weekly = np.array([80, 75, 78, 90, 130, 170, 60])[days.dayofweek]
units = weekly + 0.05 * np.arange(len(days)) + np.random.RandomState(0).normal(0, 4, len(days))
sales = TimeSeries.from_times_and_values(days, units, columns=["units"])
history, recent = sales.split_before(days[-56])

# How far off would the orders of the last eight weeks have been?
planner = LinearRegressionModel(lags=14, output_chunk_shift=LEAD_DAYS).fit(history)
backtest = planner.historical_forecasts(sales, start=recent.start_time(), retrain=False)
print(f"Backtest error:        {mae(sales, backtest):.1f} units a day")

# How often did the 80% interval hold? The till was down for a week, so those sales are unknown.
daily = ConformalNaiveModel(LinearRegressionModel(lags=14).fit(history), quantiles=[0.1, 0.5, 0.9], cal_length=21)
intervals = daily.historical_forecasts(sales, start=recent.start_time(), predict_likelihood_parameters=True)
counted = recent.pd_series()
counted.iloc[14:21] = np.nan
coverage = mic(TimeSeries.from_series(counted), intervals, q_interval=(0.1, 0.9))
print(f"The 80% interval held: {coverage:.0%} of days")
