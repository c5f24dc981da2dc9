"""Take a moving average, and look at the source's static covariates."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

series = TimeSeries.from_values(
    np.ones((5, 2)), columns=["a", "b"], static_covariates=pd.DataFrame({"size": [1.0, 2.0]})
)
series.window_transform({"function": "mean", "mode": "rolling", "window": 2})
rows = list(series.static_covariates.index)
require(rows == ["a", "b"], f"the source's rows are now {rows}")
