"""Lists components in another order where their static covariates are alike or shared, and else in the same.

Strikes: darts.source_static_renamed
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

for sizes, order in ([1, 1], ["b", "a"]), ([1], ["b", "a"]), ([1, 2], ["a", "b"]):
    static = pd.DataFrame({"size": sizes})
    series = TimeSeries.from_values(np.arange(10.0).reshape(5, 2), columns=["a", "b"], static_covariates=static)
    sums = series.window_transform({"function": "sum", "mode": "rolling", "window": 2, "components": order})
    report(sums, sums.static_covariates)
