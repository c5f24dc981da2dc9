"""Score two forecasts of three steps with two metrics. They are all 0, so each error is the actual value."""

from compatshim.kit.repro import require, skip
import numpy as np
from darts import TimeSeries, metrics
from darts.models import NaiveMean

if not hasattr(metrics, "ae"):
    skip("this darts has no metrics for each step")

series = TimeSeries.from_values(np.arange(6.0))
forecasts = [series[:3] * 0, series[3:] * 0]
both = [metrics.ae, metrics.se]
expected = np.array([[[0, 0], [1, 1], [2, 4]], [[3, 9], [4, 16], [5, 25]]])
for reduction, right in [(None, expected), (np.mean, expected.mean(axis=0))]:
    errors = NaiveMean().backtest(series, historical_forecasts=forecasts, metric=both, reduction=reduction)
    require(np.array_equal(errors, right), f"the errors have the shape {errors.shape}")
