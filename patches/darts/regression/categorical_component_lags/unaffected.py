"""Declares categorical covariates for an estimator of its own, with plain lags and with equal lags by component.

Needs: darts<0.37
"""

import importlib

import numpy as np
from darts import TimeSeries, models
from observed import report
from sklearn.linear_model import LinearRegression

is_renamed = hasattr(models, "SKLearnModel")
module = importlib.import_module(f"darts.models.forecasting.{'sklearn' if is_renamed else 'regression'}_model")
base = getattr(module, f"{'SKLearn' if is_renamed else 'Regression'}ModelWithCategoricalCovariates")


class Estimator(LinearRegression):
    def fit(self, features, labels, categorical_feature=None, sample_weight=None):
        report(categorical_feature)
        return super().fit(features, labels)


class Model(base):
    _categorical_fit_param = base._categorical_fit_param
    if getattr(_categorical_fit_param, "__isabstractmethod__", False):
        _categorical_fit_param = "categorical_feature"


days = np.arange(20.0)
covariate = TimeSeries.from_values(days % 7, columns=["weekday"])
for lags in ([-1, 0], {"weekday": [-1, 0]}):
    model = Model(model=Estimator(), lags=2, lags_future_covariates=lags, categorical_future_covariates="weekday")
    model.fit(TimeSeries.from_values(np.sin(days[:15])), future_covariates=covariate)
    report(model.predict(2))
