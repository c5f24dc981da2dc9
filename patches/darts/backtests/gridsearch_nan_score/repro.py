"""Search for the season of a series. K=1 repeats a missing value, and K=3 is exact."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import NaiveSeasonal

series = TimeSeries.from_values(np.array([1, 2, 3, 1, 2, np.nan, 1]))
_, best, score = NaiveSeasonal.gridsearch({"K": [1, 2, 3]}, series[:6], val_series=series[6:])
require(best == {"K": 3} and score == 0, f"the best is {best}, with {score}")
