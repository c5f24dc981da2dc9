"""Score intermittent demand, whose errors in percent are 0, 100, 0 and 0."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.metrics import smape

score = smape(TimeSeries.from_values(np.array([0.0, 3, 2, 0])), TimeSeries.from_values(np.array([0.0, 1, 2, 0])))
require(np.isclose(score, 25), f"smape is {score}")
