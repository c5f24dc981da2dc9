"""Put a value in front of a series whose index has a name."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

days = TimeSeries.from_times_and_values(pd.date_range("2020", periods=3, name="day"), np.arange(3.0))
longer = days.prepend_values(np.array([-1.0]))
require(longer.time_index.name == "day", f"the index is named {longer.time_index.name}")
require(longer[1:] == days and longer.first_value() == -1, "the values have moved")
