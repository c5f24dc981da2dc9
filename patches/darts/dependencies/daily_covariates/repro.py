"""Extend the weekday of a daily series to a later date."""

from compatshim.kit.repro import require
import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries

weekdays = datetime_attribute_timeseries(pd.date_range("2024-01-01", periods=3), "weekday", until="2024-01-05")
require(weekdays.values()[:, 0].tolist() == [0, 1, 2, 3, 4] and weekdays.freq_str == "D", "the days are wrong")
