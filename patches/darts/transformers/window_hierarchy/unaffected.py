"""Takes the hierarchy off its series before the running sum."""

import numpy as np
from darts import TimeSeries
from observed import report

series = TimeSeries.from_values(np.ones((3, 2)), columns=["total", "shop"], hierarchy={"shop": ["total"]})
sums = series.with_hierarchy(None).window_transform({"function": "sum"})
report(sums, list(sums.components), sums.hierarchy)
