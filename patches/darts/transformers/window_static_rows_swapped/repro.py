"""Take the moving sums of b and a, whose sizes are 2 and 1."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_values(np.ones((5, 2)), columns=["a", "b"], static_covariates=pd.DataFrame({"size": [1, 2]}))
sums = series.window_transform({"function": "sum", "mode": "rolling", "window": 2, "components": ["b", "a"]})
sizes = sums.static_covariates["size"].tolist()
require(sizes == [2, 1], f"the sizes of b and a are {sizes}")
