"""Take a few points of a series that is indexed 10, 12, ... 18, and of one on dates."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_times_and_values(pd.RangeIndex(10, 20, 2), np.arange(5.0))
daily = TimeSeries.from_times_and_values(pd.date_range("2024", periods=5), np.arange(5.0))
for found, expected in [
    (series.slice_n_points_after(12, 2), [1, 2]),
    (series.slice_n_points_after(15, 9), [3, 4]),
    (series.slice_n_points_before(15, 2), [1, 2]),
    (series.slice_n_points_before(12, 9), [0, 1]),
    (daily.slice_n_points_after(1, 2), [1, 2]),
    (daily.slice_n_points_before(3, 2), [2, 3]),
]:
    require(found.values().ravel().tolist() == expected, f"the points are not {expected}")
