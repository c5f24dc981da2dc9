"""Scores a forecast with a negative sum against actual values whose sum is just positive."""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

report(metrics.ope(TimeSeries.from_values(np.array([6.0, -5])), TimeSeries.from_values(np.array([-2.0, -3]))))
