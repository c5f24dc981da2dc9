"""Forecast four steps with a chunk of three, feeding back one. Do it by hand too."""

from compatshim.kit.repro import QUIET, require
import numpy as np
import torch
from compatshim.patches.darts._toy import waves
from darts import models

(series,), (future,) = waves(1, 10), waves(1, 20)
kind = getattr(models, "TiDEModel", None)
options = {} if kind else {"likelihood": None, "loss_fn": torch.nn.MSELoss()}
model = (kind or models.TFTModel)(4, 3, hidden_size=4, n_epochs=1, random_state=0, pl_trainer_kwargs=QUIET, **options)
model.fit(series, future_covariates=future)
got = model.predict(4, roll_size=1).last_value()
want = model.predict(3, series.append(model.predict(1)), future_covariates=future).last_value()
require(np.isclose(got, want, atol=1e-5), f"the fourth step is {got}, and by hand {want}")
