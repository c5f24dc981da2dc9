"""Forecast two chunks at once, and one after the other."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

series = waves(2)[1]
model = NLinearModel(6, 2, normalize=True, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(series)
in_turn = model.predict(2, series.append(model.predict(2))).values()
at_once = model.predict(4).values()[2:]
require(np.allclose(at_once, in_turn, atol=1e-4), f"the second chunk is off by {(at_once - in_turn).mean():.2f}")
