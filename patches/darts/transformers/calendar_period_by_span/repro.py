"""Encode the days of December 2021 alone, and as the end of two years that start with a leap year."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts.utils.timeseries_generation import datetime_attribute_timeseries

days = pd.date_range("2020-01-01", "2021-12-31")
long, short = (datetime_attribute_timeseries(each, "dayofyear", cyclic=True).values() for each in (days, days[-31:]))
require(np.allclose(long[-31:], short), f"the same days differ by {np.abs(long[-31:] - short).max()}")
