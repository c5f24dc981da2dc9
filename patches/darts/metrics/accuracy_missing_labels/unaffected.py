"""Scores labels that are all there.

Needs: darts>=0.37
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual, forecast = (TimeSeries.from_values(np.array(each)) for each in ([0, 1, 0.0, 0], [0.0, 1, 1, 0]))
report(metrics.accuracy(actual, forecast))
