"""Forecasts and backtests on two ranks with Lightning's sampler off, so that each rank runs all of its input.

Launcher: ranks
"""

from darts_setup import TWO, linear, waves
from observed import report

series = waves(3, 12)
model = linear({**TWO, "use_distributed_sampler": False}).fit(series[0])
report(model.predict(2, series), model.historical_forecasts(series[0], start=9, retrain=False))
