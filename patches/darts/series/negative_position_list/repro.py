"""Pick the last three steps by their positions from the end."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_times_and_values(pd.date_range("2020", periods=6), np.arange(6.0))
values = series[[-3, -2, -1]].values().ravel().tolist()
require(values == [3, 4, 5], f"the last three steps are {values}")
