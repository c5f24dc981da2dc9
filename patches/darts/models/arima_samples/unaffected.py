"""Asks for the point forecast."""

import numpy as np
from darts import TimeSeries
from darts.models import ARIMA
from observed import report

model = ARIMA(p=1, d=1, q=0).fit(TimeSeries.from_values(np.random.default_rng(0).normal(size=100).cumsum()))
report(model.predict(3))
