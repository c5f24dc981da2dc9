"""Score two right labels, and two steps whose actual label is missing."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts import metrics

actual, forecast = (TimeSeries.from_values(np.array(each)) for each in ([0, 1, np.nan, np.nan], [0.0, 1, 1, 0]))
if hasattr(metrics, "accuracy"):
    require(metrics.accuracy(actual, forecast) == 1, f"the accuracy is {metrics.accuracy(actual, forecast)}")
