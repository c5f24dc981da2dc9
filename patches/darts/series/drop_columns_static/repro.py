"""Drop one of three columns of a series with one row of static covariates, and of one with three."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries

for shops, expected in (([7.0], [7]), ([1.0, 2.0, 3.0], [2, 3])):
    series = TimeSeries.from_values(np.ones((4, 3)), columns=list("abc"), static_covariates=pd.DataFrame({"s": shops}))
    found = series.drop_columns("a").static_covariates["s"].tolist()
    require(found == expected, f"the static covariates are {found}")
