"""Take the residuals of two steeper lines, of different lengths, under a model that adds 1 at each step."""

from compatshim.kit.repro import require
import inspect
import sys
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

model = LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.arange(10.0)))
if "metric" not in inspect.signature(model.residuals).parameters:
    sys.exit()  # this release has no metrics for each step
lines = [TimeSeries.from_values(np.arange(length) * slope) for length, slope in ((8, 2.0), (12, 3.0))]
short, long = (each.values()[:, 0].round(6).tolist() for each in model.residuals(lines, retrain=False, start=4))
require(short == [1] * 4 and long == [2] * 8, f"the residuals are {short} and {long}")
