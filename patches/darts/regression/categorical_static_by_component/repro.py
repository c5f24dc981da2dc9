"""Fit on one lag of two components, and on the size and kind of each. Only the kinds are categories."""

from compatshim.kit.repro import require, skip
import importlib.util
import numpy as np
import pandas as pd
from darts import TimeSeries

if not importlib.util.find_spec("lightgbm"):
    skip("needs lightgbm")
from darts.models import LightGBMModel

values = np.random.default_rng(0).normal(size=(30, 2))
series = [
    TimeSeries.from_values(values, static_covariates=pd.DataFrame({"size": [n, n + 1], "kind": [n, n]})) for n in (1, 2)
]
model = LightGBMModel(lags=1, categorical_static_covariates="kind", n_estimators=1, n_jobs=1, verbose=-1).fit(series)
features = model.model.estimators_[0].booster_.dump_model()["feature_infos"]
categorical = [name for name, feature in features.items() if feature["values"]]
require(categorical == ["Column_4", "Column_5"], f"the categorical columns are {categorical}")
