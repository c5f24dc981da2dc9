"""Forecast seven steps, feeding back one at a time. Do the first three by hand too."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

(series,) = waves(1)
model = NLinearModel(6, 3, n_epochs=1, normalize=False, random_state=0, pl_trainer_kwargs=QUIET).fit(series)
got = model.predict(7, roll_size=1)[:3].last_value()
for _ in range(3):
    series = series.append(model.predict(1, series))
require(np.isclose(got, series.last_value(), atol=1e-5), f"the third step is {got}, and by hand {series.last_value()}")
