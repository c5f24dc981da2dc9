"""Goes to quarters and back with a series that starts on the first month of a quarter."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import MIDAS
from observed import report

series = TimeSeries.from_times_and_values(pd.date_range("2020-01-01", periods=18, freq="MS"), np.arange(18.0))
midas = MIDAS(low_freq="QS")
quarters = midas.fit_transform(series)
report([midas.inverse_transform(part) for part in (quarters, quarters[2:], quarters[3:4], quarters.shift(6))])
