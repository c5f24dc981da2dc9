"""One-hot encode two items that differ in size, and agree on two other columns."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

tables = [pd.DataFrame({"new": ["no"], "sale": ["no"], "size": [size]}) for size in "LS"]
items = [TimeSeries.from_values(np.arange(3.0), static_covariates=table) for table in tables]
encoder = StaticCovariatesTransformer(transformer_cat=OneHotEncoder())
large, _ = encoder.fit_transform(items)
found = large.static_covariates.iloc[0].to_dict()
require(found == {"new_no": 1, "sale_no": 1, "size_L": 1, "size_S": 0}, f"the large item is encoded as {found}")
require(list(encoder.inverse_transform(large).static_covariates.iloc[0]) == ["no", "no", "L"], "it can't be decoded")
