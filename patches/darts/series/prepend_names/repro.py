"""Put one row before a series that has names and a hierarchy."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

hierarchy = {"shop": ["total"]}
series = TimeSeries.from_values(np.ones((3, 2)), columns=["total", "shop"], hierarchy=hierarchy)
longer = series.prepend_values(np.zeros((1, 2)))
require(list(longer.components) == ["total", "shop"], f"the components became {list(longer.components)}")
require(longer.hierarchy == hierarchy and longer.values()[:, 0].tolist() == [0, 1, 1, 1], "the contents changed")
