"""Aggregates a QuantileForecast through a mix-in of its own.

Needs: gluonts>=0.14,<0.17
"""

import numpy as np
import pandas as pd
from gluonts.model import Forecast, QuantileForecast
from observed import report


class Aggregating(Forecast):
    def copy_aggregate(self, function):
        return function(self.forecast_array)


class Own(QuantileForecast, Aggregating):
    pass


report(Own(np.ones((1, 2, 2)), pd.Period("2021-01-01", "D"), ["0.5"]).copy_aggregate(np.sum))
