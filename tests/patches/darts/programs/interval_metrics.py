"""Scores intervals and quantiles, having cut off the missing values itself.

Patches: darts.coverage_missing_values darts.quantiles_past_the_end
Needs: darts>=0.32
"""

import pickle

import numpy as np
from darts import TimeSeries, metrics
from observed import report

actual = TimeSeries.from_values(np.array([5, 50, 6, np.nan]), columns=["y"])
samples = TimeSeries.from_values(np.tile(np.arange(11.0), (3, 1, 1)), columns=["y"])
report(metrics.mic(actual, samples, q_interval=[(0.1, 0.9), (0.4, 0.5)]), metrics.mae(actual, samples, q=0.9))
report(pickle.loads(pickle.dumps(metrics.ic))(pred_series=samples, actual_series=actual, q_interval=(0.1, 0.9)))
