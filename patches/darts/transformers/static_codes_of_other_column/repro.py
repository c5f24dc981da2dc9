"""Encode a store's number and its kind."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer

series = [
    TimeSeries.from_values(np.ones(3), static_covariates=pd.DataFrame({"store": [store], "kind": [kind]}))
    for store, kind in [(10, "b"), (20, "b"), (50, "a")]
]
encoded = StaticCovariatesTransformer(cols_cat=["store", "kind"]).fit_transform(series)
rows = [each.static_covariates_values()[0].tolist() for each in encoded]
require(rows == [[0, 1], [1, 1], [2, 0]], f"the stores and kinds are encoded as {rows}")
