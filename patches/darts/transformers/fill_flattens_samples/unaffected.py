"""Fills two components of one sample."""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import MissingValuesFiller
from observed import report

series = TimeSeries.from_values(np.array([[1, np.nan], [np.nan, 4], [3, 6]]))
report(MissingValuesFiller().transform(series), MissingValuesFiller(0.0).transform(series))
