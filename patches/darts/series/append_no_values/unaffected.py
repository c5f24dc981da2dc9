"""Adds one value to a series on dates, and none to a series on integers, which darts accepts."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

days = TimeSeries.from_times_and_values(pd.date_range("2020", periods=3), np.arange(3.0))
report(days.append_values(np.zeros(1)), days.prepend_values(np.zeros(1)))
steps = TimeSeries.from_values(np.ones((3, 2), np.float32))
report(steps.append_values(np.zeros((0, 2))), steps.prepend_values(np.zeros((0, 2))))
