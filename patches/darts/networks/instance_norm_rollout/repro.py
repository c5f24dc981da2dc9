"""Forecast two chunks at once, and then one at a time."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import DLinearModel

series = waves(1)[0] + 100
model = DLinearModel(6, 2, use_reversible_instance_norm=True, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
both = model.predict(4)
second = model.predict(2, series.append(both[:2])).values()
require(np.allclose(both.values()[2:], second), f"the second chunk is {both.values()[2:, 0]}, not {second[:, 0]}")
