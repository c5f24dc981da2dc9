"""Encode the days of one week, from Monday."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries

week = datetime_attribute_timeseries(pd.date_range("2024-01-01", periods=7), "weekday", one_hot=True)
require(np.array_equal(week.values(), np.eye(7)), f"Monday is encoded as {week.values()[0]}")
require(week.components[0] == "weekday_0", f"the first column is {week.components[0]}")
