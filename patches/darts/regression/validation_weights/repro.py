"""Validate with all the weight on the last step, so that the score is that step's error."""

from compatshim.kit.repro import require, skip
import inspect
import sys
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("lightgbm") is None:
    skip("needs lightgbm")
from darts.models import LightGBMModel

if "val_sample_weight" not in inspect.signature(LightGBMModel.fit).parameters:
    sys.exit()  # this release has no weights
line = TimeSeries.from_values(np.arange(20.0))
last_only = TimeSeries.from_values(np.eye(20)[-1])
model = LightGBMModel(lags=1, n_estimators=1, n_jobs=1, verbose=-1)
model.fit(line, val_series=line, val_sample_weight=last_only)
error = 19 - model.predict(1, line[:-1]).values().item()
require(np.isclose(model.model.best_score_["valid_0"]["l2"], error**2), "the score is not the weighted error")
