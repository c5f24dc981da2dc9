"""Ask a series for two of its days, and for one that it lacks."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = pd.date_range("2020", periods=5)
series = TimeSeries.from_times_and_values(days, np.arange(5.0))
require(series[list(days[2:])].values()[:, 0].tolist() == [2, 3, 4], "known days gave other rows")
try:
    found = series[[days[2], days[3], pd.Timestamp("2030")]].end_time()
except KeyError:
    found = None
require(found is None, f"a day that the series lacks gave the row of {found}")
