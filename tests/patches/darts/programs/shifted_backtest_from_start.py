"""Backtests a shifted model from a start that leaves enough history, and a fitted one that is never retrained.

Patches: darts.shifted_retraining
Needs: darts>=0.28,<0.37
"""

from _common import waves
from darts.models import LinearRegressionModel
from observed import report

(series,) = waves(1)
model = LinearRegressionModel(2, output_chunk_shift=3)
report(model.historical_forecasts(series, start=18), model.historical_forecasts(series, start=18, train_length=10))


def never(counter, pred_time, train_series, past_covariates, future_covariates):
    return False


report(model.fit(series).historical_forecasts(series[:7], retrain=never))
