"""Pick one or two days by their dates."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = pd.date_range("2020", periods=6)
series = TimeSeries.from_times_and_values(days, np.arange(6.0))
for rows, step in ([1, 3], 2), ([1, 2], 1), ([4], 1):
    for key in list(days[rows]), pd.DatetimeIndex(list(days[rows])):
        part = series[key]
        require(part.values().ravel().tolist() == rows and part.time_index.equals(days[rows]), f"wrong rows for {key}")
        require(part.freq == step * days.freq, f"wrong frequency for {key}")
