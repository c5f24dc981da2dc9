"""Scores a forecast of the whole series, and of a part that has the same mean as the whole."""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual = TimeSeries.from_values(np.array([5.0, 15, 10, 10]))
report(metrics.coefficient_of_variation(actual, actual + 1), metrics.coefficient_of_variation(actual, actual[2:] + 1))
