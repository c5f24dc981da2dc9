"""Backtests models without target lags, and with plain ones, and builds their features by hand.

Patches: darts.backtest_last_static darts.backtest_component_lags
Needs: darts>=0.34
"""

import pandas as pd
from darts.models import LinearRegressionModel
from darts.utils.data.tabularization import create_lagged_prediction_data
from darts_setup import waves
from observed import report

(covariate,) = waves(1)
series = (covariate[:12] ** 2).with_static_covariates(pd.Series({"size": 3.0}))
for lags, uses_static in (None, False), ([-3, -2], True):
    model = LinearRegressionModel(lags, lags_future_covariates={"0": [0]}, use_static_covariates=uses_static)
    model.fit(series, future_covariates=covariate)
    report(model.historical_forecasts(series, retrain=False, last_points_only=False))
report(create_lagged_prediction_data(series, None, covariate, [-1], None, [0], show_warnings=False)[0])
