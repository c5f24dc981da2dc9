"""Give float64 values to a float32 series, and the other way round."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

series = TimeSeries.from_values(np.array([1, 2], np.float32))
for name, found, expected in [
    ("append_values", series.append_values(np.array([3.0])), [1, 2, 3]),
    ("prepend_values", series.prepend_values(np.array([0.0])), [0, 1, 2]),
    ("with_values", series.with_values(np.ones((2, 1, 1))), [1, 1]),
    ("stack", series.stack(series.astype(np.float64)), [1, 1, 2, 2]),
]:
    require(found.dtype == np.float32 and found.values().ravel().tolist() == expected, f"{name} gives {found.dtype}")

precise = TimeSeries.from_values(np.array([0.1, 0.2])).prepend_values(np.zeros(1, np.float32))
require(precise.values().ravel().tolist() == [0, 0.1, 0.2], "a float64 series was rounded")
