"""Forecast with a TFT under float16 autocast, which Lightning itself offers only on a GPU."""

from compatshim.kit.repro import QUIET, float16_on_cpu, require
from compatshim.patches.darts._toy import waves
import numpy as np
from darts.models import TFTModel

autocast, series = float16_on_cpu(), waves(1)[0]
options = {"hidden_size": 4, "add_relative_index": True, "n_epochs": 1, "random_state": 0}
model = TFTModel(6, 2, pl_trainer_kwargs=dict(QUIET), **options)
with autocast:
    model.fit(series)
require(np.isfinite(model.predict(2).values()).all(), "the forecast is not finite")
