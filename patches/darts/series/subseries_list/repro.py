"""Split a series in which only one of two components has a hole."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.utils.missing_values import extract_subseries

series = TimeSeries.from_values(np.array([[1, 1], [2, np.nan], [3, 3]]))
lengths = [len(part) for part in extract_subseries(series)]
require(lengths == [3], f"the lengths are {lengths}")
