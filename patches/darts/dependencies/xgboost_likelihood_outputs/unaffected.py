"""Fits a quantile of one component, and two components without a likelihood.

Needs: xgboost scikit-learn<1.7
"""

import numpy as np
from darts import TimeSeries
from darts.models import XGBModel
from observed import report

levels = TimeSeries.from_values(np.tile([1.0, 50.0], (12, 1)))
small = {"lags": 1, "n_estimators": 2, "n_jobs": 1, "random_state": 0}
report(XGBModel(likelihood="quantile", quantiles=[0.5], **small).fit(levels["0"]).predict(1))
report(XGBModel(**small).fit(levels).predict(1))
