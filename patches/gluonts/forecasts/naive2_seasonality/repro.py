"""Forecast a quarterly pattern in noise. Its autocorrelation at lag 4 is about 0.2, three times M4's limit."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np

if not find_spec("statsmodels"):
    skip("needs statsmodels")
from gluonts.ext.naive_2 import naive_2

series = 20 + np.tile([1.0, 0, 0, 0], 150) + np.random.RandomState(0).normal(0, 1, 600)
forecast = naive_2(series, 4, season_length=4)
require(forecast[0] > forecast[1:].max() + 0.5, f"the forecast misses the season: {forecast}")
