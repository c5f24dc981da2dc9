"""Picks negative positions that stop before the last step."""

import numpy as np
from darts import TimeSeries
from observed import report

series = TimeSeries.from_values(np.arange(6.0))
report(series[[-4, -3, -2]], series[[3, 4, 5]], series[["0"]], series[-3:])
