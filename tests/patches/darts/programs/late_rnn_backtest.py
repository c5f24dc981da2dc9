"""Backtests an untrained RNN from a late start, with covariates that cover its target.

Patches: darts.rnn_backtest_start darts.untrained_backtest darts.custom_rnn
Needs: darts>=0.27 darts<0.29
"""

from darts.models import RNNModel
from darts_setup import QUIET, waves
from observed import report

series, covariate = waves(2, length=14)
model = RNNModel(3, "GRU", 4, training_length=6, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
report(model.historical_forecasts(series, future_covariates=covariate, start=13))
report(model.historical_forecasts(series, future_covariates=covariate, train_length=12))
report(model.uses_future_covariates)
