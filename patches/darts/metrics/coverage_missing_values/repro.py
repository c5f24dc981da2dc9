"""Score an interval that holds one of the two known values."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics

if not hasattr(metrics, "mic"):
    raise SystemExit  # a release without the metric has no bug
actual = TimeSeries.from_values(np.array([5, np.nan, 50, np.nan]))
score = metrics.mic(actual, TimeSeries.from_values(np.tile(np.arange(11.0), (4, 1, 1))), q_interval=(0.1, 0.9))
require(score == 0.5, f"the coverage is {score}")
