"""Fit on four lags of the target, two of a price and one of a weekday. Only the weekday is a category."""

from compatshim.kit.repro import require, skip
import importlib.util
import numpy as np
from darts import TimeSeries

if not importlib.util.find_spec("lightgbm"):
    skip("needs lightgbm")
from darts.models import LightGBMModel

days = np.arange(70.0)
covariates = TimeSeries.from_values(np.stack([days % 5, days % 7], axis=1), columns=["price", "weekday"])
model = LightGBMModel(
    lags={"0": 4},
    lags_future_covariates={"price": [-2, -1], "weekday": [0]},
    categorical_future_covariates="weekday",
    n_estimators=1,
    verbose=-1,
)
model.fit(TimeSeries.from_values(days), future_covariates=covariates)
features = model.model.booster_.dump_model()["feature_infos"]
categorical = [name for name, feature in features.items() if feature["values"]]
require(categorical == ["Column_6"], f"the categorical columns are {categorical}")
