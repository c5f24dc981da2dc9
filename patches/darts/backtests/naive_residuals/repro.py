"""Take the residuals of repeating the last value of a line that rises by 1."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from darts import TimeSeries, models

line = TimeSeries.from_values(np.arange(5.0))
if hasattr(models, "GlobalNaiveSeasonal"):  # new in darts 0.28
    residuals = models.GlobalNaiveSeasonal(1, 1, pl_trainer_kwargs=dict(QUIET)).residuals(line)
    require(residuals.values()[-3:, 0].tolist() == [1, 1, 1], f"the residuals are {residuals.values()[:, 0]}")
