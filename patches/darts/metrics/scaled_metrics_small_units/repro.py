"""Score one forecast in two units."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, metrics

series = TimeSeries.from_values(np.random.default_rng(0).normal(size=30).cumsum())
metric = getattr(metrics, "msse", metrics.mase)
small, plain = (metric(series[20:] * unit, (series[20:] + 2) * unit, series[:20] * unit) for unit in (1e-5, 1))
require(np.isclose(small, plain), f"in small units the score is {small}, and else {plain}")
