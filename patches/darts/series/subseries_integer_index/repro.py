"""Split a series at its one gap."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.utils.missing_values import extract_subseries

for times in (pd.RangeIndex(6), pd.RangeIndex(10, 22, 2)):
    series = TimeSeries.from_times_and_values(times, np.array([1, 2, 3, np.nan, 5, 6]))
    parts = [part.values().ravel().tolist() for part in extract_subseries(series)]
    require(parts == [[1, 2, 3], [5, 6]], f"the parts are {parts}")
