"""Backtests shifted models that have enough history: from the first start that works, never retrained, and a naive one.

Needs: darts>=0.28,<0.37
"""

from darts.models import GlobalNaiveSeasonal, LinearRegressionModel
from darts_setup import QUIET, waves
from observed import report

(series,) = waves(1, length=12)
model = LinearRegressionModel(2, output_chunk_shift=3)
report(model.historical_forecasts(series, start=7), model.historical_forecasts(series, start=8, train_length=8))


def never(counter, pred_time, train_series, past_covariates, future_covariates):
    return False


report(model.fit(series).historical_forecasts(series[:7], retrain=never))
naive = GlobalNaiveSeasonal(3, 2, output_chunk_shift=2, pl_trainer_kwargs=dict(QUIET))
report(naive.historical_forecasts(series[:9]))
