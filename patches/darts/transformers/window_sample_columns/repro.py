"""Take running sums of two components with two samples each, asking for the second component first."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

values = np.arange(12.0).reshape(3, 2, 2)
for names in (["a", "b"], ["a", "unit_sales"]):
    series = TimeSeries.from_values(values, columns=names)
    sums = series.window_transform({"function": "sum", "components": names[::-1]})
    require(np.allclose(sums["expanding_sum_a"].all_values(), values[:, :1].cumsum(axis=0)), "a has another's sums")
