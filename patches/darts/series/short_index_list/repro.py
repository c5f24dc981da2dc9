"""Pick one or two days by their positions."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = pd.date_range("2020", periods=6)
series = TimeSeries.from_times_and_values(days, np.arange(6.0))
for key, step in ([1, 3], 2), ([1, 2], 1), ([4], 1):
    part = series[key]
    require(part.values().ravel().tolist() == key and part.time_index.equals(days[key]), f"wrong rows for {key}")
    require(part.freq == step * days.freq, f"wrong frequency for {key}")
