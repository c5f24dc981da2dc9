"""Differences series whose integer index still holds the label that darts cuts at, and one that keeps its NaNs."""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import Diff
from observed import report

squares = TimeSeries.from_values(np.arange(9.0) ** 2)
report(Diff(lags=[1, 1]).fit_transform([squares, squares[1:]]))
report(Diff(lags=[1, 1], dropna=False).fit_transform(squares[5:]))
