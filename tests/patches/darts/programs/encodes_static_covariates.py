"""Encodes static covariates by ordinals in any order, and one-hot in ways that work.

Patches: darts.static_onehot_names darts.static_fewer_categories
"""

import pickle

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from observed import report
from sklearn.preprocessing import OneHotEncoder

series = TimeSeries.from_values(np.zeros(3))
rows = [("red", 1.0, "S"), ("blue", 0.0, "M"), ("red", 2.0, "M")]
items = [series.with_static_covariates(pd.DataFrame([row], columns=["colour", "price", "size"])) for row in rows]
for encoder, columns in [
    (None, ["size", "colour"]),
    (OneHotEncoder(), ["colour", "size"]),
    (OneHotEncoder(drop="if_binary"), ["size", "colour"]),
    (OneHotEncoder(min_frequency=1), None),
    (OneHotEncoder(min_frequency=2), ["size"]),
]:
    transformer = StaticCovariatesTransformer(None, encoder, None, columns).fit(items)
    encoded = pickle.loads(pickle.dumps(transformer)).transform(items[0])
    report(encoded.static_covariates, transformer.inverse_transform(encoded).static_covariates, transformer.cols_cat)
