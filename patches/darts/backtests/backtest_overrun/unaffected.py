"""Backtests models without lag -1, where a covariate or the stride leaves no room for more forecasts.

Needs: darts>=0.27,<0.34
"""

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

series, covariate = waves(2, length=13)
model = LinearRegressionModel([-3], lags_past_covariates=1).fit(series, covariate)
report(model.historical_forecasts(series, covariate, retrain=False))
report(LinearRegressionModel([-3]).fit(series).historical_forecasts(series, retrain=False, stride=3))
