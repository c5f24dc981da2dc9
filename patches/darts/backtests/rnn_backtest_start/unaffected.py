"""Backtests an RNN from the first time at which it can be trained, set by start or by train_length.

Needs: darts>=0.27,<0.29
"""

from darts.models import RNNModel
from darts_setup import QUIET, waves
from observed import report

(series,) = waves(1, length=8)
model = RNNModel(3, training_length=6, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
report(model.historical_forecasts(series, start=7), model.historical_forecasts(series, train_length=7))
