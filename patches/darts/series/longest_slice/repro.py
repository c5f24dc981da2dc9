"""Take the longest stretch on several kinds of index."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

nan = np.nan
for times, values, longest in [
    (pd.RangeIndex(6), [1, 2, 3, nan, 5, 6], [1, 2, 3]),
    (pd.RangeIndex(10, 22, 2), [1, 2, nan, 4, 5, 6], [4, 5, 6]),
    (pd.date_range("2024-01-05", periods=6, freq="B"), [1, 2, nan, 4, 5, 6], [4, 5, 6]),
    (pd.date_range("2024", periods=3), [1, nan, 3], [1]),
    (pd.date_range("2024", periods=3), [nan, 2, 3], [2, 3]),
]:
    found = TimeSeries.from_times_and_values(times, np.array(values)).longest_contiguous_slice()
    require(found.values().ravel().tolist() == longest, f"the wrong stretch of {values}")
