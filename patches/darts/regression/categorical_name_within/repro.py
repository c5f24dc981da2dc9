"""Fit on a lag of the target, a day and the hours of daylight. Only the day is a category."""

from compatshim.kit.repro import require, skip
import importlib.util
import numpy as np
from darts import TimeSeries

if not importlib.util.find_spec("lightgbm"):
    skip("needs lightgbm")
from darts.models import LightGBMModel

days = np.arange(70.0)
covariates = TimeSeries.from_values(np.stack([days % 2, 8 + days // 30], axis=1), columns=["day", "daylight"])
options = {"categorical_future_covariates": "day", "n_estimators": 1, "n_jobs": 1, "verbose": -1}
model = LightGBMModel(lags=1, lags_future_covariates=[0], **options)
model.fit(TimeSeries.from_values(days), future_covariates=covariates)
features = model.model.booster_.dump_model()["feature_infos"]
categorical = [name for name, feature in features.items() if feature["values"]]
require(categorical == ["Column_1"], f"the categorical columns are {categorical}")
