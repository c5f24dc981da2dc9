"""Forecast a line from a custom encoding of its own index."""

from compatshim.kit.repro import require
from functools import partial

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

model = LinearRegressionModel(
    lags_future_covariates=[0], add_encoders={"custom": {"future": [partial(np.multiply, 2)]}}
)
forecast = model.fit(TimeSeries.from_values(np.arange(9.0))).predict(2)
require(np.allclose(forecast.values().ravel(), [9, 10]), "the forecast is wrong")
