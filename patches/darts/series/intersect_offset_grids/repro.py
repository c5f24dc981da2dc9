"""Intersect the even days of a month with the odd ones."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

even, odd = (
    TimeSeries.from_times_and_values(pd.date_range(start, periods=6, freq="48h"), np.ones(6))
    for start in ("2020-01-02", "2020-01-05")
)
try:
    common = list(even.slice_intersect(odd).time_index)
except ValueError:  # before 0.29, darts may refuse an empty series
    common = []
require(not common, f"even and odd steps have in common {common}")
