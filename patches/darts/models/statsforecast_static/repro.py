"""Forecast a series with a static covariate, and the same series without it."""

from compatshim.kit.repro import require, skip
import importlib.util
import numpy as np
import pandas as pd
from darts import TimeSeries

if not importlib.util.find_spec("statsforecast"):
    skip("needs statsforecast")
from darts import models

kind = getattr(models, "AutoETS", None) or models.StatsForecastAutoETS
plain, covariate = (TimeSeries.from_values(np.random.RandomState(length).rand(length)) for length in (12, 14))
expected, got = (
    kind(model="ANN").fit(series, future_covariates=covariate).predict(2, future_covariates=covariate).values()
    for series in (plain, plain.with_static_covariates(pd.Series({"size": 3.0})))
)
require(np.allclose(got, expected), "the static covariate changed the forecast")
