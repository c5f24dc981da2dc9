"""Take a rolling standard deviation, which is undefined for the first point."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

series = TimeSeries.from_values(np.array([0.0, 2, 6]))
first, second = np.sqrt([2, 8])
for treat_na, expected in [(0, [0, first, second]), ("dropna", [first, second]), ("bfill", [first, first, second])]:
    std = {"function": "std", "mode": "rolling", "window": 2}
    found = series.window_transform(std, treat_na=treat_na, forecasting_safe=False).values().ravel()
    require(len(found) == len(expected) and np.allclose(found, expected), f"treat_na={treat_na} gives {found}")
