"""Score a classifier that knows only class 0, and is right each time."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics

if not hasattr(metrics, "accuracy"):
    raise SystemExit  # a release without the metric has no bug
actual = TimeSeries.from_values(np.zeros(3), columns=["alarm"])
score = metrics.accuracy(actual, TimeSeries.from_values(np.ones(3), columns=["alarm_p0"]))
require(score == 1, f"the accuracy is {score}")
