"""Declares two covariates, of which one has the other's name in its own.

Needs: lightgbm
"""

import numpy as np
from darts import TimeSeries
from darts.models import LightGBMModel
from observed import report

days = np.arange(72.0)
covariates = TimeSeries.from_values(np.stack([days % 2, days % 3, days], axis=1), columns=["day", "weekday", "price"])
options = {"categorical_future_covariates": ["day", "weekday"], "n_estimators": 2, "n_jobs": 1, "verbose": -1}
model = LightGBMModel(lags=1, lags_future_covariates=[-1, 0], **options)
report(model.fit(TimeSeries.from_values(days[:70] % 6), future_covariates=covariates).predict(2))
