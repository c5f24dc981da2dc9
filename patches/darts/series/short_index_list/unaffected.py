"""Picks three days, and one or two adjacent days where the release can."""

import darts
import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_times_and_values(pd.date_range("2020", periods=6), np.arange(6.0))
short = [] if darts.__version__.startswith("0.36") else [[1, 2], [-3, -2], [4]]
for key in [[1, 3, 5], *short]:
    report(series[key], series[key].freq_str)
