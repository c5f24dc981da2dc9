"""Takes the area under the default tolerance curve, and scores labels that have another name.

Patches: darts.autc_tolerances darts.metric_single_class
Needs: darts>=0.41
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual = TimeSeries.from_values(np.arange(9.0))
report(metrics.autc(actual, actual * 1.1), metrics.autc([actual], [actual + 1], True, step=0.01))
labels = TimeSeries.from_values(np.array([0.0, 1, 1]), columns=["y_p1"])
report(metrics.accuracy(labels, labels), metrics.f1(labels, labels * 0 + 1))
