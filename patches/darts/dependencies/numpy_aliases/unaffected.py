"""Gives both thresholds, so darts needs no infinity for a missing one.

Also on: old-on-numpy2
"""

import numpy as np
from darts import TimeSeries
from darts.ad import ThresholdDetector
from observed import report

report(ThresholdDetector(low_threshold=-0.9, high_threshold=0.9).detect(TimeSeries.from_values(np.sin(np.arange(8)))))
