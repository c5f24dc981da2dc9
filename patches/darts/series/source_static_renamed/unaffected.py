"""Takes a moving average of a series whose components share one row.

Needs: darts>=0.36
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_values(np.ones((5, 2)), columns=["a", "b"], static_covariates=pd.DataFrame({"size": [1.0]}))
result = series.window_transform({"function": "mean", "mode": "rolling", "window": 2})
report(result, result.static_covariates, series.static_covariates)
