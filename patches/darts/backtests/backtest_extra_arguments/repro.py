"""Backtest an estimator that forecasts the sum of one argument of fit and one of predict."""

from compatshim.kit.repro import require
import numpy as np
from sklearn.base import BaseEstimator
from darts import TimeSeries, models


class Level(BaseEstimator):  # type: ignore[misc]
    def fit(self, X: np.ndarray, y: np.ndarray, level: float = 0.0) -> "Level":
        self.level_ = level
        return self

    def predict(self, X: np.ndarray, offset: float = 0.0) -> np.ndarray:
        return np.full(len(X), self.level_ + offset)


model = (getattr(models, "SKLearnModel", None) or models.RegressionModel)(lags=1, model=Level())
series = TimeSeries.from_values(np.arange(8.0))
found = model.historical_forecasts(series, start=6, fit_kwargs={"level": 5.0}, predict_kwargs={"offset": 2.0}).values()
require((found >= 5).all(), "fit_kwargs did not reach the estimator")
require((found == 7).all(), "predict_kwargs did not reach the estimator")
