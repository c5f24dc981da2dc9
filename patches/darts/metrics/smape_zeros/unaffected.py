"""Scores series that both have zeros, but never at the same step."""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual, forecast = (TimeSeries.from_values(np.array(each)) for each in ([0.0, 3, 2, 1], [1.0, 1, 2, 0]))
report(metrics.smape(actual, forecast))
