"""Fit on scores whose known values have a median of 2."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.ad import QuantileDetector

detector = QuantileDetector(high_quantile=0.5)
detector.fit(TimeSeries.from_values(np.array([1, np.nan, 2, 3])))
flags = detector.detect(TimeSeries.from_values(np.array([1.9, 2.1]))).values().ravel().tolist()
require(flags == [0, 1], f"the flags are {flags}")
