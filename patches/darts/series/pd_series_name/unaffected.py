"""Asks for a Series of two components, which darts refuses. Every Series that it returns lacks its name.

Needs: darts<0.35
"""

import numpy as np
from darts import TimeSeries
from observed import report

sales = TimeSeries.from_values(np.ones((3, 2)), columns=["shop", "web"])
try:
    sales.pd_series()
except AssertionError as error:
    report(str(error), sales.pd_dataframe()["shop"])
