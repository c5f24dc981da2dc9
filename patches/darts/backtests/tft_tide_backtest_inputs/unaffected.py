"""Calls TiDEModel.predict with positional arguments, and backtests with retraining.

Needs: darts>=0.27 darts<0.28
"""

from darts.models import TiDEModel
from darts_setup import QUIET, waves
from observed import report

series, covariate = waves(2, length=12)
model = TiDEModel(4, 2, hidden_size=4, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
report(model.historical_forecasts(series, past_covariates=covariate, start=11))
report(model.fit(series, covariate).predict(1, series[:8], covariate))
