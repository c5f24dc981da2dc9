"""Score a forecast of the last two points, which is off by 1 from values of 10."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.metrics import coefficient_of_variation

actual = TimeSeries.from_values(np.array([90.0, 90.0, 10.0, 10.0]))
score = coefficient_of_variation(actual, actual[2:] + 1)
require(np.isclose(score, 10), f"the coefficient is {score}, not 10")
