"""Backtest the mean of two naive forecasts of a line: the value 1 step back, and the one 3 steps back."""

from compatshim.kit.repro import QUIET, require
import sys
import numpy as np
from darts import TimeSeries, models

if not hasattr(models, "GlobalNaiveSeasonal"):
    sys.exit()  # this release has no such models
members = [models.GlobalNaiveSeasonal(back, 1, pl_trainer_kwargs=dict(QUIET)) for back in (1, 3)]
forecasts = models.NaiveEnsembleModel(members).historical_forecasts(TimeSeries.from_values(np.arange(12.0)), start=11)
require(np.allclose(forecasts.values(), 9), "the forecast is not the mean of 10 and 8")
