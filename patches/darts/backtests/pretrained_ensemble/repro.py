"""Backtest an ensemble of one trained model. Its average is that model's forecast."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import DLinearModel, NaiveEnsembleModel

(series,) = waves(1)
model = DLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
forecasts = NaiveEnsembleModel([model], train_forecasting_models=False).historical_forecasts(series, start=28)
expected = [model.predict(1, series[:end]).first_value() for end in (28, 29)]
require(np.allclose(forecasts.values().ravel(), expected, atol=1e-5), "the ensemble's forecasts are not its model's")
