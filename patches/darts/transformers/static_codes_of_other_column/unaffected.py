"""Encodes a store's number with both lists given, and scales a last column of objects."""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report

frames = [pd.DataFrame({"store": [store], "kind": [kind], "size": [store / 2]}) for store, kind in [(1, "b"), (5, "a")]]
series = [TimeSeries.from_values(np.ones(3), static_covariates=each.astype({"size": object})) for each in frames]
for lists in {"cols_num": ["size"], "cols_cat": ["store", "kind"]}, {"cols_num": ["size"]}, {"cols_cat": ["kind"]}, {}:
    report([each.static_covariates for each in StaticCovariatesTransformer(**lists).fit_transform(series)])
