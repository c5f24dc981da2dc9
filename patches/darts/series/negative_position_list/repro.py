"""Pick the last three steps by their positions from the end."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

values = TimeSeries.from_values(np.arange(6.0))[[-3, -2, -1]].values().ravel().tolist()
require(values == [3, 4, 5], f"the last three steps are {values}")
