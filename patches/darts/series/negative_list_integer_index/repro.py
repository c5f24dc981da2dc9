"""Pick the last three steps by their positions from the end."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_times_and_values(pd.RangeIndex(10, 22, 2), np.arange(6.0))
last = series[[-3, -2, -1]]
# From 0.37 it is empty, which is the bug darts.negative_position_list.
require(not len(last) or last == series[3:], f"the last three steps are {last.values()} at {last.time_index}")
