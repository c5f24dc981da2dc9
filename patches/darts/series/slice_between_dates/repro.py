"""Slice from a Saturday, up to the middle of a week, and up to a day before the series begins."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

day = pd.Timestamp
for freq, key in [
    ("B", slice(day("2024-01-06"), None)),
    ("D", slice(day("2024-01-02 12:00"), day("2024-01-07"), 2)),
    ("W", slice(None, day("2024-01-17"))),
    ("D", slice(None, day("2023-12-28"))),
]:
    rows = pd.Series(np.arange(9.0), pd.date_range("2024", periods=9, freq=freq))
    found = TimeSeries.from_series(rows)[key].time_index
    require(list(found) == list(rows.loc[key].index), f"the slice from {key.start} to {key.stop} holds {list(found)}")
