"""Continue 0, 1, 2, 0, 1, 2 with the nearest neighbour, alone and in a pipeline."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries, models
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline

kind = getattr(models, "SKLearnModel", None) or models.RegressionModel
for estimator in (KNeighborsRegressor(1), make_pipeline(KNeighborsRegressor(1))):
    forecast = kind(lags=1, model=estimator).fit(TimeSeries.from_values(np.arange(12.0) % 3)).predict(3)
    require(np.allclose(forecast.values()[:, 0], [0, 1, 2]), "the pattern does not go on")
