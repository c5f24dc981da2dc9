"""Pad a series that is long enough already."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = TimeSeries.from_times_and_values(pd.date_range("2020", periods=3, name="day"), np.arange(3.0))
require(days.append_values(np.zeros(0)) == days, "appending nothing changed the series")
require(days.prepend_values(np.zeros(0)) == days, "prepending nothing changed the series")
steps = TimeSeries.from_values(np.ones((3, 2)))
require(steps.append_values([]) == steps, "appending an empty list changed the series")
