"""Take the running sum of a series that has a hierarchy."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

series = TimeSeries.from_values(np.ones((3, 2)), columns=["total", "shop"], hierarchy={"shop": ["total"]})
sums = series.window_transform({"function": "sum"})
require(sums.values()[:, 0].tolist() == [1, 2, 3], "the sums are wrong")
require(sums.hierarchy == {"expanding_sum_shop": ["expanding_sum_total"]}, f"the hierarchy is {sums.hierarchy}")
