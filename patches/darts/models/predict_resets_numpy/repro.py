"""Draw a number after each forecast."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, models

model, options = models.LinearRegressionModel(lags=2).fit(TimeSeries.from_values(np.sin(np.arange(20.0)))), {}
if hasattr(models, "ConformalNaiveModel"):  # the first to have the bug
    model = models.ConformalNaiveModel(model, quantiles=[0.25, 0.5, 0.75])
    options = {"predict_likelihood_parameters": True}
draws = [(model.predict(1, **options), np.random.rand())[1] for _ in range(3)]
require(len(set(draws)) == 3, f"the draws after predict are {draws}")
