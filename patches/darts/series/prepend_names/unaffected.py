"""Puts one row before a series that has only darts' default names."""

import numpy as np
from darts import TimeSeries
from observed import report

longer = TimeSeries.from_values(np.ones((3, 2))).prepend_values(np.zeros((1, 2)))
report(longer, list(longer.components), longer.hierarchy)
