"""Go to a lower frequency and back, with series that start within a period. Each value keeps its date."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import MIDAS

for start, high, low in [("2020-02-01", "MS", "QS"), ("2020-01-01", "D", "W")]:
    series = TimeSeries.from_times_and_values(pd.date_range(start, periods=40, freq=high), np.arange(40.0))
    for strip in (True, False):
        midas = MIDAS(low_freq=low, strip=strip)
        coarse = midas.fit_transform(series)
        for part in (coarse, coarse[1:], coarse[3:4]):
            back = midas.inverse_transform(part)
            dates = series.time_index[back.values().ravel().astype(int)]
            require(back.time_index.equals(dates), f"the values of {dates[0]} are dated {back.start_time()}")
