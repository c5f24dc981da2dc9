"""Scores several series by keyword, through a pickled metric and as residuals.

Patches: darts.smape_zeros darts.ope_negative_sum
"""

import pickle

import numpy as np
from darts import TimeSeries, metrics
from darts.models import NaiveMean
from observed import report

actual = TimeSeries.from_values(np.array([[0, 1], [2, np.nan], [3, -1], [4, 5]], "float32"))
forecast = actual + 1
for metric in (metrics.smape, metrics.ope):
    restored = pickle.loads(pickle.dumps(metric))
    report(restored is metric, metric.__name__, restored(pred_series=[forecast] * 2, actual_series=[actual] * 2))
    report(metric(actual, forecast[1:], True), metrics.mae(-actual["0"], actual["0"]))
report(NaiveMean().residuals(forecast["0"], metric=metrics.sape) if hasattr(metrics, "sape") else 0)
