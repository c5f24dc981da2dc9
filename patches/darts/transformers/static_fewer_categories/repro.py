"""Encode the last item with rare categories pooled, and with the first ones dropped."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

series = TimeSeries.from_values(np.zeros(3))
items = [series.with_static_covariates(pd.DataFrame({"kind": [k], "new": [n]})) for k, n in zip("aabc", "nnyy")]
for option, value, expected in [
    ("min_frequency", 2, {"kind_a": 0, "kind_infrequent_sklearn": 1, "new_n": 0, "new_y": 1}),
    ("drop", "first", {"kind_b": 0, "kind_c": 1, "new_y": 1}),
]:
    encoder = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(**{option: value}))
    encoded = encoder.fit_transform(items)
    require(encoded[-1].static_covariates.iloc[0].to_dict() == expected, f"wrong columns with {option}")
    require(encoder.inverse_transform(encoded)[0].static_covariates.values.tolist() == [["a", "n"]], "wrong inverse")
