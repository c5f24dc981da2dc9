"""Fits on complete scores, and meets NaN only in those that it checks.

Needs: darts>=0.27,<0.48
"""

import numpy as np
from darts import TimeSeries
from darts.ad import QuantileDetector
from observed import report

detector = QuantileDetector(high_quantile=0.5)
detector.fit(TimeSeries.from_values(np.array([1.0, 2, 3])))
report(detector.detect(TimeSeries.from_values(np.array([1.9, np.nan, 2.1]))))
