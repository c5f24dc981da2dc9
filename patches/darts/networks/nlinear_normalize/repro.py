"""Raise the whole history by 100. Whatever the weights are, the forecast must rise by as much."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

(wave,) = waves(1)
model = NLinearModel(6, 2, normalize=True, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(wave)
low, high = model.predict(2, [wave, wave + 100])
rise = high.values() - low.values()
require(np.allclose(rise, 100, atol=0.01), f"the forecast rose by {rise.mean():.2f}")
