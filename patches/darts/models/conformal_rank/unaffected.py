"""Calibrates on ten errors, where both rules take the ninth, and on eleven whose ninth and tenth are equal.

Needs: darts>=0.32,<0.48
"""

import numpy as np
from darts import TimeSeries
from darts.models import ConformalNaiveModel, LinearRegressionModel
from observed import report

zero = LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.zeros(5)))
conformal = ConformalNaiveModel(zero, quantiles=[0.1, 0.5, 0.9])
for values in np.arange(11.0), np.minimum(np.arange(12.0), 9):
    report(conformal.predict(1, TimeSeries.from_values(values), predict_likelihood_parameters=True))
