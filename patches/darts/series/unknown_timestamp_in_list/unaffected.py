"""Indexes a series by lists of days that it has, of positions and of names.

Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

days = pd.date_range("2024-01-01", periods=9)
sales = TimeSeries.from_times_and_values(days, np.arange(18.0).reshape(9, 2), columns=["a", "b"])
report(sales[list(days[2:6])], sales[[1, 2, 3]], sales[["b"]], sales[days[4]], sales[days[::2]])
