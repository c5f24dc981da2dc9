"""Asks for the default tolerances by name.

Needs: darts>=0.41
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual = TimeSeries.from_values(np.arange(11.0))
report(metrics.autc(actual, actual + 4, min_tolerance=0, max_tolerance=1.0, step=0.01))
