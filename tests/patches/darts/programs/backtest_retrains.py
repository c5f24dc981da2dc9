"""Backtests a torch model, with and without retraining.

Patches: darts.ddp_predict
"""

from _common import linear, waves
from observed import report

(series,) = waves(1)
model = linear().fit(series)
report(model.historical_forecasts(series, start=20, retrain=False), model.backtest(series, start=22))
