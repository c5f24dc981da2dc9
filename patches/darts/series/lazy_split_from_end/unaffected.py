"""Reads both parts from the front."""

import numpy as np
from darts import TimeSeries
from darts.utils.model_selection import train_test_split
from observed import report

train, test = train_test_split([TimeSeries.from_values(np.full(5, float(each))) for each in range(8)], 2, lazy=True)
report(list(train), list(test))
