"""Searches a grid in which the NaN score is not the first.

Needs: darts>=0.27,<0.48
"""

import numpy as np
from darts import TimeSeries
from darts.models import NaiveSeasonal
from observed import report

series = TimeSeries.from_values(np.array([1, 2, 3, 1, 2, np.nan, 1]))
report(NaiveSeasonal.gridsearch({"K": [2, 1, 3]}, series[:6], val_series=series[6:])[1:])
