"""Take the lower quartile of the float32 samples 0 to 4."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

samples = TimeSeries.from_values(np.arange(5, dtype=np.float32).reshape(1, 1, 5))
found = samples.quantile(np.float64(0.25))
require(found.dtype == np.float32 and found.first_value() == 1, f"the quantile is {found.dtype}")
