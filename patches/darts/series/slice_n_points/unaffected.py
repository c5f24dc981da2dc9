"""Takes points by integer labels that are 1 apart, up to the very ends of the series."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_times_and_values(pd.RangeIndex(10, 15), np.arange(5.0))
report(series.slice_n_points_after(12, 3), series.slice_n_points_before(12, 3))
