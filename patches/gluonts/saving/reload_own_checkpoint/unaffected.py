"""Trains and reloads the best checkpoint, with torch's check turned off by its environment variable."""

import os

from gluonts_setup import estimator, forecast, pl, series
from observed import report

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
pl.seed_everything(0)
report(forecast(estimator(max_epochs=1).train(series(1))))
