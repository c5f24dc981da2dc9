"""Searches a subclass's parameters by its fitted values, which works because they have defaults.

Needs: darts>=0.27 darts<0.28
"""

import numpy as np
from darts import TimeSeries
from darts.models import NaiveMean
from observed import report


class Level(NaiveMean):
    def __init__(self, level=0.0):
        super().__init__()
        self.fitted_values = np.full(10, level)


series = TimeSeries.from_values(np.full(10, 2.0))
model, best, error = Level.gridsearch(series=series, parameters={"level": [1.0, 3.5]}, use_fitted_values=True)
report(type(model).__name__, best, error)
