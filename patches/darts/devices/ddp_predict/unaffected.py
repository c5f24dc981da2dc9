"""Backtests a torch model, with and without retraining."""

from darts_setup import linear, waves
from observed import report

(series,) = waves(1)
model = linear().fit(series)
report(model.historical_forecasts(series, start=20, retrain=False), model.backtest(series, start=22))
