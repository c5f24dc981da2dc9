"""Fill a gap in two components of three samples each."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.utils.missing_values import fill_missing_values

whole = np.arange(24.0).reshape(4, 2, 3)
filled = fill_missing_values(TimeSeries.from_values(np.where(whole // 6 == 1, np.nan, whole))).all_values()
require(np.array_equal(filled, whole), f"the filled series has the shape {filled.shape}")
