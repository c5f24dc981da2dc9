"""Splits a series on dates, and one on integers from 0 whose only gap is too small to split at."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.utils.missing_values import extract_subseries
from observed import report

values = np.array([1, 2, 3, np.nan, 5, 6])
report(extract_subseries(TimeSeries.from_times_and_values(pd.date_range("2024", periods=6, freq="h"), values)))
report(extract_subseries(TimeSeries.from_values(values), min_gap_size=2))
