"""Calibrate on the errors 1 to 11. Coverage of 80% needs the one of rank 12 * 0.8, rounded up: the tenth."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, models

if not hasattr(models, "ConformalNaiveModel"):
    raise SystemExit  # a release without the model has no bug
zero = models.LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.zeros(5)))
conformal = models.ConformalNaiveModel(zero, quantiles=[0.1, 0.5, 0.9])
upper = conformal.predict(1, TimeSeries.from_values(np.arange(12.0)), predict_likelihood_parameters=True).values()[
    0, -1
]
require(np.isclose(upper, 10), f"the upper bound is {upper}")
