"""Picks three days by a list, and two by an index that has a frequency."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

days = pd.date_range("2020", periods=6)
series = TimeSeries.from_times_and_values(days, np.arange(6.0))
report(series[list(days[1:4])], series[days[1:3]], series[days[2]], series[["0"]])
