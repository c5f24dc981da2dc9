"""Backtests an ensemble whose other member is plainly not probabilistic, so darts asks for no likelihood.

Needs: darts>=0.28,<0.33
"""

import numpy as np
from darts import TimeSeries
from darts.models import GlobalNaiveSeasonal, LinearRegressionModel, NaiveEnsembleModel
from darts_setup import QUIET
from observed import report

ensemble = NaiveEnsembleModel([GlobalNaiveSeasonal(1, 1, pl_trainer_kwargs=dict(QUIET)), LinearRegressionModel(2)])
report(
    ensemble.historical_forecasts(TimeSeries.from_values(np.arange(12.0)), start=11), ensemble._models_same_likelihood
)
