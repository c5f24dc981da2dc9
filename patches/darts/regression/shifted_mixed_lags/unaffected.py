"""Shifts its output, with the lags of both the target and the future covariates given by component."""

import numpy as np
from darts import TimeSeries
from darts.models import LinearRegressionModel
from observed import report

noise = TimeSeries.from_values(np.random.RandomState(0).rand(30))
model = LinearRegressionModel(lags={"0": 1}, lags_future_covariates={"0": [0]}, output_chunk_shift=2)
report(model.lags, model.component_lags, model.fit(noise[:20], future_covariates=noise).predict(1))
