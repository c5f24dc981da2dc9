"""Saves and loads a TreePredictor that has not been trained, so it has no models to lose.

Needs: gluonts<0.15 xgboost scikit-learn
"""

from pathlib import Path

from gluonts.ext.rotbaum import TreePredictor
from gluonts.model import Predictor
from observed import report

TreePredictor("D", 2, model_params={"n_estimators": 2}).serialize(Path())
loaded = Predictor.deserialize(Path())
report(loaded.model_list, loaded.prediction_length, loaded.model_params)
