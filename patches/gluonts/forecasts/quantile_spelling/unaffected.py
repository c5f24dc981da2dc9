"""Stores the median under its shortest name, and asks for a level between two."""

import numpy as np
import pandas as pd
from gluonts.model.forecast import QuantileForecast
from observed import report

forecast = QuantileForecast(np.array([[1.0], [2.0], [3.0]]), pd.Period("2021", "D"), ["0.25", "0.5", "0.75"])
report(forecast.median, forecast.quantile(0.6))
