"""Encode two columns that are listed in the opposite order."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

series = TimeSeries.from_values(np.zeros(3))
rows = [("red", "S"), ("blue", "M"), ("red", "L")]
items = [series.with_static_covariates(pd.DataFrame([row], columns=["colour", "size"])) for row in rows]
encoder = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=["size", "colour"])
found = encoder.fit_transform(items)[0].static_covariates.iloc[0].to_dict()
require(found == {"colour_blue": 0, "colour_red": 1, "size_L": 0, "size_M": 0, "size_S": 1}, f"red and S is {found}")
