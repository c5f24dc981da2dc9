"""Splits a series with a hole in one component in the mode that counts this as a gap."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.utils.missing_values import extract_subseries
from observed import report

values = np.array([[1, 1], [2, np.nan], [3, 3]])
series = TimeSeries.from_times_and_values(pd.date_range("2024", periods=3, freq="h"), values)
report(extract_subseries(series, mode="any"), extract_subseries(series["0"]))
