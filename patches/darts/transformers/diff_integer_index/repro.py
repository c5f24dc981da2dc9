"""Difference the later part of a series, and undo that."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import Diff

squares = TimeSeries.from_values(np.arange(9.0) ** 2)[5:]
diff = Diff(lags=[1, 1])
found = diff.fit_transform(squares)
require(list(found.time_index) == [7, 8] and (found.values() == 2).all(), "the differences are wrong")
require(np.allclose(diff.inverse_transform(found).values(), squares.values()), "the inverse is wrong")
