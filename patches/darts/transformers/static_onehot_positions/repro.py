"""Encode two columns that have a number between them, and are listed in the opposite order."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

series = TimeSeries.from_values(np.zeros(3))
rows = [("red", 1.0, "S"), ("blue", 0.0, "M"), ("red", 2.0, "L")]
items = [series.with_static_covariates(pd.DataFrame([row], columns=["colour", "price", "size"])) for row in rows]
encoder = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=["size", "colour"])
found = list(encoder.fit_transform(items)[0].static_covariates.iloc[0].items())
expected = {"colour_blue": 0, "colour_red": 1, "price": 0.5, "size_L": 0, "size_M": 0, "size_S": 1}
require(found == list(expected.items()), f"red and S is {found}")
