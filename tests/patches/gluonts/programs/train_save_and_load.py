"""Trains with validation data, serialises the predictor, and loads it in both ways.

Patches: gluonts.load_on_cpu gluonts.predictor_device gluonts.reload_own_checkpoint gluonts.ddp_best_checkpoint
Patches: gluonts.ddp_batches gluonts.load_own_files
"""

from pathlib import Path

import numpy as np
from gluonts.model.predictor import Predictor
from gluonts_setup import estimator, forecast, pl, series
from observed import report

pl.seed_everything(0)
estimator().train(series(), series(2), shuffle_buffer_length=8).serialize(Path())
report(np.random.rand(), [forecast(Predictor.deserialize(Path(), **each)) for each in ({}, {"device": "cpu"})])
