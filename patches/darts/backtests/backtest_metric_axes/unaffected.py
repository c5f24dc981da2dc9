"""Scores with one metric for each step, and with two metrics that each give one number.

Needs: darts>=0.29,<0.31
"""

import numpy as np
from darts import TimeSeries
from darts.metrics import ae, mae, mse
from darts.models import NaiveMean
from observed import report

series = TimeSeries.from_values(np.arange(6.0))
forecasts = [series[:3] * 0, series[3:] * 0]
for metric in [ae], [mae, mse]:
    for reduction in None, np.mean:
        report(NaiveMean().backtest(series, historical_forecasts=forecasts, metric=metric, reduction=reduction))
