"""Gives float32 values to a float32 series, and to a float64 one, which stays float64."""

import numpy as np
from darts import TimeSeries, concatenate
from observed import report

values = np.array([0.1, 0.2], np.float32)
for series in (TimeSeries.from_values(values), TimeSeries.from_values(values.astype(np.float64))):
    report(series.append_values(values), series.prepend_values(values), series.with_values(values.reshape(2, 1, 1)))
    report(series.map(np.sqrt), concatenate([series[:1], series[1:]]))
