"""Writes and reads numbers that fit in ten decimal places."""

import numpy as np
from darts import TimeSeries
from observed import report

text = TimeSeries.from_values(np.array([2.0**-10, 0.5, np.nan, 1234.25])).to_json()
report(text, TimeSeries.from_json(text))
