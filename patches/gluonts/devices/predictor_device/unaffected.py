"""Sends a subclass from the main script to a joblib worker, which pickles the class by value."""

import pickle

from gluonts.torch import SimpleFeedForwardEstimator
from gluonts_setup import estimator, forecast, pl, series
from joblib.externals.loky.backend.reduction import dumps
from observed import report


class Mine(SimpleFeedForwardEstimator):
    def train(self, data):
        return "my own", forecast(super().train(data))


pl.seed_everything(0)
report(pickle.loads(dumps(estimator(Mine))).train(series()))
