"""Fill the days between a series' points from the next point."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_times_and_values(pd.date_range("2024-01-01", periods=3, freq="2D"), np.arange(3.0))
daily = series.resample("D", method="backfill").values()[:, 0].tolist()
require(daily == [0, 1, 1, 2, 2], f"the days are {daily}")
