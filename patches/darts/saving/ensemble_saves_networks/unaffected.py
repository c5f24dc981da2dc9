"""Saves and loads an ensemble with a torch model, but fits it again before it forecasts.

Needs: darts<0.31
"""

from darts.models import LinearRegressionModel, NaiveEnsembleModel
from darts_setup import linear, waves
from observed import report

(series,) = waves(1, 10)
ensemble = NaiveEnsembleModel([linear(), LinearRegressionModel(lags=2)])
ensemble.fit(series)
with open("ensemble.pkl", "wb") as file:
    ensemble.save(file)
loaded = NaiveEnsembleModel.load("ensemble.pkl")
loaded.fit(series)
report(loaded.predict(1))
