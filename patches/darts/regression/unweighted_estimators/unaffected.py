"""Fits an estimator that takes sample_weight: alone, in a search, and behind a transformed target."""

from darts.models import RegressionModel
from darts_setup import waves
from observed import report
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

for estimator in (Ridge(), GridSearchCV(Ridge(), {"alpha": [1, 2]}, cv=2), TransformedTargetRegressor(Ridge())):
    report(RegressionModel(lags=1, model=estimator).fit(waves(1)[0]).predict(3))
