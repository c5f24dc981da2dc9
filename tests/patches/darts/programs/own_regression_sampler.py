"""Backtests a regression subclass that counts its predictions, with lags by component and static covariates.

Patches: darts.backtest_sample_order darts.backtest_overrun darts.backtest_static_covariates darts.backtest_far_dates
Needs: darts<0.34
"""

import pickle

import pandas as pd
from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import attributes, report


class Counting(LinearRegressionModel):
    calls = 0

    def _predict_and_sample(self, x, num_samples, predict_likelihood_parameters, **kwargs):
        self.calls += 1
        return super()._predict_and_sample(x, num_samples, predict_likelihood_parameters, **kwargs)


series = [wave.with_static_covariates(pd.Series({"shop": float(shop)})) for shop, wave in enumerate(waves(2))]
model = Counting(lags={"0": [-3, -1]}, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], random_state=0).fit(series)
for last_points_only in (True, False):
    report(
        model.historical_forecasts(
            series, None, None, num_samples=4, start=18, stride=2, retrain=False, last_points_only=last_points_only
        )
    )
report(model.calls, attributes(model), b"compatshim" in pickle.dumps(model.model))

# The covariate's last lag already ends these forecasts in time.
gapped = LinearRegressionModel(lags=[-3], lags_past_covariates=1).fit(series[0], past_covariates=series[1])
report(gapped.historical_forecasts(series[0], past_covariates=series[1], start=18, retrain=False))
