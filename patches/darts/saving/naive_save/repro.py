"""Save a seasonal model straight after fitting it, and forecast with what was saved."""

from compatshim.kit.repro import QUIET, require
import os
import sys
import tempfile
import numpy as np
import torch
from compatshim.patches.darts._toy import waves
from darts import models

if not hasattr(models, "GlobalNaiveSeasonal"):
    sys.exit()  # an older release, which has no such model

real_load = torch.load
torch.load = lambda *args, **kwargs: real_load(*args, **{**kwargs, "weights_only": False})  # the files are our own
(series,) = waves(1)
with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "model.pt")
    models.GlobalNaiveSeasonal(4, 1, pl_trainer_kwargs=dict(QUIET)).fit(series).save(path)
    forecast = models.GlobalNaiveSeasonal.load(path).predict(1, series)
require(np.isclose(forecast.first_value(), series.values()[-4, 0]), "the season is not repeated")
