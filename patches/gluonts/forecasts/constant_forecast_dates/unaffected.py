"""Forecasts a series that has no value yet."""

import numpy as np
import pandas as pd
from gluonts.model.trivial.constant import ConstantPredictor
from observed import report

(forecast,) = ConstantPredictor(np.ones((1, 2))).predict([{"start": pd.Period("2021", "D"), "target": np.zeros(0)}])
report(forecast.start_date, forecast.samples)
