"""Forecast after the first ten days of 2021."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.model.trivial.constant import ConstantPredictor

(forecast,) = ConstantPredictor(np.ones((1, 2))).predict([{"start": pd.Period("2021", "D"), "target": np.zeros(10)}])
require(str(forecast.start_date) == "2021-01-11", f"the forecast starts on {forecast.start_date}")
