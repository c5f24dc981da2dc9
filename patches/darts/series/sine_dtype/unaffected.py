"""Asks for a sine in float64, which is what darts computes."""

import numpy as np
from darts.utils.timeseries_generation import sine_timeseries
from observed import report

report(sine_timeseries(value_frequency=0.25, length=4, dtype=np.float64), sine_timeseries(length=4))
