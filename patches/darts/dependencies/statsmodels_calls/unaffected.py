"""Tests for stationarity around a trend, and with no lags. There, kpss still takes a column.

Also on: old-on-numpy2
"""

import numpy as np
from darts import TimeSeries
from darts.utils.statistics import stationarity_test_kpss
from observed import report

series = TimeSeries.from_values(np.sin(np.arange(30.0)))
report(stationarity_test_kpss(series, regression="ct")[:3], stationarity_test_kpss(series, nlags=0)[:3])
