"""Its custom encoder is a partial that has been given a __name__."""

from functools import partial

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

double = partial(np.multiply, 2)
double.__name__ = "double"
model = LinearRegressionModel(lags=1, lags_future_covariates=[0], add_encoders={"custom": {"future": [double]}})
report(model.fit(TimeSeries.from_values(np.arange(9.0) ** 2)).predict(2))
