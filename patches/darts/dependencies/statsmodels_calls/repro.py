"""Forecast with Theta, and test a series for stationarity."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import Theta
from darts.utils.statistics import stationarity_test_kpss
from statsmodels.tsa.stattools import kpss

line = np.arange(1.0, 31)
# On a line the smoothing keeps the last value, and Theta adds half of the slope for each step.
forecast = Theta(seasonality_period=1).fit(TimeSeries.from_values(line)).predict(2).values()[:, 0]
require(np.allclose(forecast, [30.5, 31], atol=0.02), f"the forecast is {forecast}")
require(stationarity_test_kpss(TimeSeries.from_values(line))[0] == kpss(line)[0], "the statistic differs")
