"""Continue ten equal weeks."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import FFT

week = [1.0, 2, 3, 4, 5, 20, 30]
series = TimeSeries.from_times_and_values(pd.date_range("2021-01-04", periods=70), np.tile(week, 10))
forecast = FFT(nr_freqs_to_keep=None, required_matches={"day_of_week"}).fit(series).predict(7)
require(np.allclose(forecast.univariate_values(), week), f"the next week is {forecast.univariate_values().round()}")
