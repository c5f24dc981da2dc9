"""Hold out the last two of the series 0 to 7."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.utils.model_selection import train_test_split

train, test = train_test_split([TimeSeries.from_values(np.full(5, float(each))) for each in range(8)], 2, lazy=True)
last = train[-1].first_value(), test[-1].first_value()
require(last == (5, 7), f"the last series are {last}")
