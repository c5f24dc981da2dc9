"""Fills the days between points with "bfill", the name that darts knows."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_times_and_values(pd.date_range("2024-01-01", periods=3, freq="2D"), np.arange(3.0))
report(series.resample("D", method="bfill"), series.resample("D", "pad"))
