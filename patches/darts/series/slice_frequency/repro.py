"""Forecast from one week of business days."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import NaiveMean

series = TimeSeries.from_times_and_values(pd.bdate_range("2024-01-01", periods=10), np.arange(10.0))
day = NaiveMean().fit(series[:5]).predict(1).start_time()
require(day == pd.Timestamp("2024-01-08"), f"the business day after Friday is {day.day_name()}")
require(series[0:4:2].freq == "2B", "every second business day has another frequency")
