"""Forecast a series, and the same series plus 1000."""

from compatshim.kit.repro import QUIET, require, skip
import numpy as np
from compatshim.patches.darts._toy import waves
from darts import models
from darts.utils.likelihood_models import GaussianLikelihood

if not hasattr(models, "TiDEModel"):
    skip("this darts has no instance norm")
(series,) = waves(1)
options = {"n_epochs": 1, "random_state": 0, "pl_trainer_kwargs": QUIET, "use_reversible_instance_norm": True}
model = models.TiDEModel(8, 2, hidden_size=4, likelihood=GaussianLikelihood(), **options).fit(series)
low, high = (model.predict(2, each, predict_likelihood_parameters=True).values() for each in (series, series + 1000))
require(np.allclose(low[:, 1], high[:, 1], rtol=0.01), f"adding 1000 turns sigma {low[:, 1]} into {high[:, 1]}")
