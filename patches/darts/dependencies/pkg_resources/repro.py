"""Import a neural model, and train it."""

import sys

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models.forecasting.nlinear import NLinearModel

require(
    len(NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0]).predict(2)) == 2, "no forecast"
)
require(not hasattr(sys.modules["pytorch_lightning"], "__import__"), "the stand-in outlived the import")
