"""Has a categorical static covariate that all components share, and numeric ones for each component.

Needs: lightgbm
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import LightGBMModel
from observed import report

values, days = np.random.default_rng(0).normal(size=(30, 2)), TimeSeries.from_values(np.arange(32) % 7, columns=["day"])
for rows, options in (1, {"categorical_static_covariates": "kind"}), (2, {"categorical_future_covariates": "day"}):
    frames = [pd.DataFrame({"size": [n] * rows, "kind": [n] * rows}) for n in (1, 2)]
    series = [TimeSeries.from_values(values + n, static_covariates=each) for n, each in enumerate(frames)]
    model = LightGBMModel(1, lags_future_covariates=[0], n_estimators=2, n_jobs=1, verbose=-1, **options)
    report(model.fit(series, future_covariates=[days] * 2).predict(1, series, future_covariates=[days] * 2))
