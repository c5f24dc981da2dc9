"""Takes the longest stretch on calendar days, and on integers where labels happen to work as positions."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

values = np.array([1, 2, np.nan, 4, 5, 6, np.nan])
for times in (pd.date_range("2024", periods=7, freq="24h"), pd.RangeIndex(7)):
    report(TimeSeries.from_times_and_values(times, values).longest_contiguous_slice())
