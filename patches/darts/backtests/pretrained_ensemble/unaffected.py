"""Backtests an ensemble that trains its neural model itself, and one of trained models that have no network.

Needs: darts>=0.27,<0.38
"""

from darts.models import LinearRegressionModel, NaiveEnsembleModel
from darts_setup import linear, waves
from observed import report

(series,) = waves(1, length=12)
report(NaiveEnsembleModel([linear()]).historical_forecasts(series, start=11))
trained = [LinearRegressionModel(2).fit(series)]
report(NaiveEnsembleModel(trained, train_forecasting_models=False).historical_forecasts(series, start=11))
