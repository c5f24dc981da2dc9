"""Gives lags by component only for the covariates, and plain ones for the target.

Needs: darts>=0.34,<0.40
"""

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

series, covariate = waves(2, length=12)
for lags in {"0": [-3, -2]}, {"0": [-2], "default_lags": [-3, -1]}:
    model = LinearRegressionModel([-3, -2], lags).fit(series, covariate**2)
    report(model.historical_forecasts(series, covariate**2, retrain=False))
