"""Encodes floats that a DataFrame holds as objects, and a pd.Series whose numbers are listed or are integers."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report

ones = TimeSeries.from_values(np.ones(4))
rows = [pd.Series({"kind": "a", "store": store}) for store in (1.0, 2.0, 5.0)]
for given, lists in [
    ([row.to_frame().T for row in rows], {}),
    ([pd.Series({"kind": "a", "store": store}) for store in (1, 2, 5)], {}),
    (rows, {"cols_num": [], "cols_cat": ["kind", "store"]}),
    (rows, {"cols_num": ["store"], "cols_cat": ["kind"]}),
]:
    series = list(map(ones.with_static_covariates, given))
    report([each.static_covariates for each in (*series, *StaticCovariatesTransformer(**lists).fit_transform(series))])
