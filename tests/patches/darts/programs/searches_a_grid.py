"""Searches a grid for a subclass that builds another model first and has a named custom encoder.

Patches: darts.gridsearch_nan_score darts.models_in_threads darts.encoder_without_name
"""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveSeasonal
from observed import report


def root(index):
    return np.sqrt(index)


class Encoded(LinearRegressionModel):
    def __init__(self, lags):
        self.baseline = NaiveSeasonal(lags)
        super().__init__(lags, lags_future_covariates=[0], add_encoders={"custom": {"future": (root,)}})


series = TimeSeries.from_values(np.random.RandomState(0).rand(20) + 1)
model, best, score = Encoded.gridsearch({"lags": [1, 2, 2]}, series[:17], val_series=series[17:])
report(best, score, dict(model.model_params), dict(model.baseline.model_params), hasattr(Encoded, "_model_call"))
report(model.untrained_model().fit(series).predict(2))
