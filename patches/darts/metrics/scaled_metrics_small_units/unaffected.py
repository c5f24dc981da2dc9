"""Scores steps that are just large enough, and seasons that repeat exactly or but for rounding.

Needs: darts>=0.29
"""

import numpy as np
from darts import TimeSeries, metrics
from observed import report

for values in np.arange(30) * 1e-4, np.sin(np.arange(30) * np.pi / 2), np.arange(30.0) % 4, np.zeros(30):
    series = TimeSeries.from_values(values)
    for metric in metrics.mase, metrics.msse, metrics.rmsse:
        try:
            report(metric(series[20:], series[20:] + 0.5, series[:20], m=4))
        except ValueError as error:
            report(str(error))
