"""Every error is 0.8 of half the range, so none is within a tolerance of up to 0.5."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics

if not hasattr(metrics, "autc"):
    raise SystemExit  # a release without the metric has no bug
actual = TimeSeries.from_values(np.arange(11.0))
area = metrics.autc(actual, actual + 4, max_tolerance=0.5, step=0.005)
require(area == 0, f"the area is {area}")
