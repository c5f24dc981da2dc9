"""Asks for the device that the predictor gets anyway, in a subclass that joblib has pickled by value."""

import pickle

from gluonts.torch import SimpleFeedForwardEstimator
from gluonts_setup import estimator, forecast, pl, series
from joblib.externals.loky.backend.reduction import dumps
from observed import report


class Mine(SimpleFeedForwardEstimator):
    def train(self, data):
        return "my own", forecast(super().train(data, predictor_device="auto"))


pl.seed_everything(0)
report(pickle.loads(dumps(estimator(Mine, max_epochs=1))).train(series()))
