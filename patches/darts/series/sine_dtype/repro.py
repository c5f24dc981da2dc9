"""Ask for one period of a sine in float32."""

from compatshim.kit.repro import require
import numpy as np
from darts.utils.timeseries_generation import sine_timeseries

values = sine_timeseries(value_frequency=0.25, length=4, dtype=np.float32).values().ravel()
require(values.dtype == np.float32 and np.allclose(values, [0, 1, 0, -1], atol=1e-6), f"the sine is {values.dtype}")
