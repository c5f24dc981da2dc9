"""Write very small values as JSON, and read them back."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

values = [3e-12, 1 / 3, 1e-3 / 7]
series = TimeSeries.from_values(np.array(values))
found = TimeSeries.from_json(series.to_json()).values()[:, 0].tolist()
require(found == values, f"the values came back as {found}")
