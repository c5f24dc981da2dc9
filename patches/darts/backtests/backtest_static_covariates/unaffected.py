"""Backtests a series with static covariates, by a model that has a target lag and by one that ignores them.

Needs: darts>=0.27,<0.31
"""

import pandas as pd
from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

(wave,) = waves(1, length=12)
shop = (wave**2).with_static_covariates(pd.Series({"level": 10.0}))
for options in {"lags": 1}, {"use_static_covariates": False}:
    model = LinearRegressionModel(lags_future_covariates=[0], **options).fit(shop, future_covariates=wave)
    report(model.historical_forecasts(shop, future_covariates=wave, retrain=False, start=5))
