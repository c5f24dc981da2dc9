"""Drops all columns but the first where they share their static covariates, and one where there are none."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from observed import report

series = TimeSeries.from_values(np.ones((4, 3)), columns=list("abc"))
first = series.with_static_covariates(pd.DataFrame({"s": [7.0]})).drop_columns(["b", "c"])
report(series.drop_columns("a"), first, first.static_covariates)
