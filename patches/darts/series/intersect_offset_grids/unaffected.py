"""Intersects and scores series on one grid, and offset ones by position."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.metrics import mae
from observed import report

for times in pd.date_range("2020", periods=20, freq="h"), pd.RangeIndex(3, 23):
    series = TimeSeries.from_times_and_values(times, np.arange(20.0))
    early, late, between = series[0:12:2], series[4:16:2], series[1:13:2]
    report(early.slice_intersect(late), late.slice_intersect(early), mae(early, late + 1))
    report(mae(early, between, intersect=False))
