"""Import a regression model, and fit it."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel

forecast = LinearRegressionModel(lags=1).fit(TimeSeries.from_values(np.arange(20.0))).predict(1)
require(np.isclose(forecast.values().item(), 20), "the line does not go on")
