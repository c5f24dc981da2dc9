"""Score a forecast of -5 in all against losses of -4 in all."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.metrics import ope

score = ope(TimeSeries.from_values(np.array([1.0, -5])), TimeSeries.from_values(np.array([-2.0, -3])))
require(np.isclose(score, 25), f"ope is {score}")
