"""Asks for the last step."""

import numpy as np
from darts import TimeSeries
from observed import report

report(TimeSeries.from_values(np.arange(5.0)).tail(1))
