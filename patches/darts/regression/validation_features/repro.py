"""Validate on the training data, with the lags listed in another order than the components."""

from compatshim.kit.repro import require, skip
import numpy as np
from darts import TimeSeries

try:
    from darts.models.forecasting.xgboost import XGBModel
except ImportError:
    skip("needs xgboost")

noise = np.random.RandomState(0).rand(42, 2)
covariates = TimeSeries.from_values(noise, columns=["price", "rain"])
series = TimeSeries.from_values(np.roll(noise[:, 0], 1))
model = XGBModel(lags_past_covariates={"rain": [-2], "price": [-1]}, n_estimators=10, n_jobs=1)
model.fit(series, past_covariates=covariates, val_series=series, val_past_covariates=covariates, verbose=False)
logged = model.model.evals_result()["validation_0"]["rmse"][-1]
forecasts = model.predict(1, [series[:end] for end in range(2, 42)], past_covariates=[covariates] * 40)
expected = np.sqrt(np.mean((np.concatenate([each.values() for each in forecasts]) - series.values()[2:]) ** 2))
require(np.isclose(logged, expected, rtol=1e-3), f"the validation error is {logged}, not {expected}")
