"""Generate every second point from 0 to 5."""

from compatshim.kit.repro import require
from darts.utils.timeseries_generation import linear_timeseries

times = list(linear_timeseries(start=0, end=5, freq=2).time_index)
require(times == [0, 2, 4], f"the index is {times}, not [0, 2, 4]")
