"""Store the median under a key with two decimals."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.model.forecast import QuantileForecast

forecast = QuantileForecast(np.array([[1.0], [2.0], [3.0]]), pd.Period("2021", "D"), ["0.25", "0.50", "0.75"])
require(forecast.median.tolist() == [2], f"the median is {forecast.median}")
