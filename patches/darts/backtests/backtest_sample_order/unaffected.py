"""Samples one step of one component, so the samples have no other outputs to be mixed with.

Needs: darts>=0.27,<0.31
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(12))
model = LinearRegressionModel(1, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], random_state=0).fit(series)
for last_points_only in True, False:
    report(model.historical_forecasts(series, num_samples=3, start=9, retrain=False, last_points_only=last_points_only))
