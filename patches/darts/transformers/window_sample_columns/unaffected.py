"""Asks for a stochastic series' components in their own order. Only a deterministic one has "_s" in a name."""

import numpy as np
from darts import TimeSeries
from observed import report

values = np.arange(12.0).reshape(3, 2, 2)
for series, asked in [
    (TimeSeries.from_values(values, columns=["a", "b"]), ["a", "b"]),
    (TimeSeries.from_values(values[:, :, :1], columns=["a", "unit_sales"]), ["unit_sales", "a"]),
]:
    sums = series.window_transform({"function": "sum", "components": asked})
    report(sums, list(sums.components))
