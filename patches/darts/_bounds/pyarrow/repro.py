"""Import Croston from its own module, which shows the error that darts.models swallows, and forecast."""

from importlib.util import find_spec

from compatshim.kit.repro import require, skip

if not find_spec("statsforecast"):
    skip("needs statsforecast")
import numpy as np
from darts import TimeSeries
from darts.models.forecasting.croston import Croston

forecast = Croston().fit(TimeSeries.from_values(np.tile([0.0, 4.0], 8))).predict(1)
require(np.isclose(forecast.values().item(), 2), "the demand is not 4 in every 2 steps")
