"""Scores samples that are all equal at each step with an actual value, and so equal their quantile.

Needs: darts<0.29
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

samples = np.array([[9.0, 9, 9], [12, 12, 12], [0, 5, 10]])[:, None]
report(metrics.quantile_loss(TimeSeries.from_values(np.full(2, 10.0)), TimeSeries.from_values(samples), 0.9))
