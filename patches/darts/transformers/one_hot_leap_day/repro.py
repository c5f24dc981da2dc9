"""Encode the days and weeks of 2020, which has 366 and 53 of them."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries

days = pd.date_range("2020-01-01", "2020-12-31")
by_day = datetime_attribute_timeseries(days, "dayofyear", one_hot=True).values()
require(np.array_equal(by_day, np.eye(366)), "day 366 has no column")
by_week = datetime_attribute_timeseries(days, "week", one_hot=True).values()
require(np.array_equal(by_week[1::7], np.eye(53)), "week 53 has no column")  # the Thursdays
