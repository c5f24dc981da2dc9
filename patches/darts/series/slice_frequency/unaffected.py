"""Slices business days across a weekend, from which darts guesses the right frequency."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_times_and_values(pd.bdate_range("2024-01-01", periods=10), np.arange(10.0))
days = TimeSeries.from_times_and_values(pd.date_range("2024-01-07", periods=30), np.arange(30.0))
for part in (series[:6], series[:2], series[[3, 4, 5]], days[0:6:2], days[0::7]):
    report(part, part.freq_str)
