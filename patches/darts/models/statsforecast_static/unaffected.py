"""Fits AutoETS with a future covariate and no static one, where statsforecast is installed, and pickles it."""

import importlib.util
import pickle

import numpy as np
from darts import TimeSeries, models
from observed import report

series, covariate = (TimeSeries.from_values(np.random.RandomState(length).rand(length)) for length in (12, 14))
if importlib.util.find_spec("statsforecast"):
    kind = getattr(models, "AutoETS", None) or models.StatsForecastAutoETS
    saved = pickle.dumps(kind(model="ANN").fit(series, future_covariates=covariate))
    report(b"compatshim" in saved, pickle.loads(saved).predict(2, future_covariates=covariate))
else:
    report(series)
