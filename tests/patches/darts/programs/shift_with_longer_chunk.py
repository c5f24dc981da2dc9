"""Backtests a shifted model in the ways that already give the right times, with every lag given by component.

Patches: darts.shifted_backtest_times darts.shifted_mixed_lags
Needs: darts>=0.28 darts<0.33
"""

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

target, covariate = waves(2)
for chunk, stride in [(2, 1), (1, 2)]:
    model = LinearRegressionModel({"0": 2}, None, {"0": [-1, 0]}, chunk, 2)
    model.fit(target[:18], future_covariates=covariate)
    forecasts = model.historical_forecasts(target[:18], None, covariate, start=12, stride=stride, retrain=False)
    report(model.lags, model.component_lags, forecasts)
