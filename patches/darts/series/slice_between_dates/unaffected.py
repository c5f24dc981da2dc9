"""Slices by dates that the series has, and by others that darts rounds to within the bounds.

Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

day = pd.Timestamp
for freq, key in [
    ("B", slice(day("2024-01-08"), None)),
    ("24h", slice(day("2024-01-02"), day("2024-01-07 12:00"), 2)),
    ("W", slice(None, day("2024-01-21"))),
    ("24h", slice(day("2023-12-28"), day("2024-02-01"))),
    ("24h", slice(None, day("2023-12-31"))),
]:
    report(TimeSeries.from_times_and_values(pd.date_range("2024", periods=9, freq=freq), np.arange(9.0))[key])
