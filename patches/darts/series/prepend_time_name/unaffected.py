"""Puts a value in front of a series whose index is named "time" already."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

days = TimeSeries.from_times_and_values(pd.date_range("2020", periods=3, name="time"), np.arange(3.0))
longer = days.prepend_values(np.array([-1.0]))
report(longer, longer.time_index.name)
