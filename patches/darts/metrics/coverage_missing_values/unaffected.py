"""Scores and backtests an interval where the only missing value lies outside the forecasts.

Needs: darts>=0.32
"""

import numpy as np
from darts import TimeSeries, metrics
from darts.models import NaiveMean
from observed import report

actual, interval = TimeSeries.from_values(np.array([5, 50, 6, np.nan])), {"q_interval": (0.1, 0.9)}
samples = TimeSeries.from_values(np.tile(np.arange(11.0), (3, 1, 1)))
report(metrics.mic(actual, samples, **interval), metrics.ic(actual, samples, **interval))
given = {"historical_forecasts": [samples[:1], samples[1:]], "last_points_only": False}
report(NaiveMean().backtest(actual, metric=metrics.mic, metric_kwargs=interval, **given))
