"""Picks three steps that stop one short of the end.

Needs: darts>=0.37
"""

import numpy as np
from darts import TimeSeries
from observed import report

report(TimeSeries.from_values(np.arange(6.0))[[-4, -3, -2]])
