"""Scores the probabilities of two classes, and of the sole class 1, whose probability equals its label.

Needs: darts>=0.37
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual = TimeSeries.from_values(np.array([0.0, 1, 1]), columns=["alarm"])
both = TimeSeries.from_values(np.array([[0.9, 0.1], [0.2, 0.8], [0.6, 0.4]]), columns=["alarm_p0", "alarm_p1"])
sole = TimeSeries.from_values(np.ones(3), columns=["alarm_p1"])
report(metrics.accuracy(actual, both), metrics.accuracy(actual, sole))
