"""Backtests an untrained model on a moving window that lies within the covariates, which start at 5.

Needs: darts>=0.27,<0.29
"""

from darts.models import NLinearModel
from darts_setup import QUIET, waves
from observed import report

series, covariate = waves(2, length=10)
model = NLinearModel(3, 1, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
report(model.historical_forecasts(series, past_covariates=covariate[5:], start=9, train_length=4))
