"""Trains a subclass whose module has its network, improving in each epoch, and loads it.

Patches: darts.load_subclass darts.last_checkpoint darts.load_best_first_callback
Needs: darts<0.48 pytorch-lightning>=2.2
"""

import inspect

from darts.models.forecasting.nlinear import NLinearModel, _NLinearModule  # noqa: F401
from darts_setup import QUIET, waves
from observed import report


class Mine(NLinearModel):
    pass


(series,) = waves(1)
place = {"model_name": "mine", "work_dir": "logs"}
model = Mine(6, 2, n_epochs=2, random_state=0, save_checkpoints=True, pl_trainer_kwargs=dict(QUIET), **place)
best = {"load_best": True} if "load_best" in inspect.signature(Mine.fit).parameters else {}
model.fit(series, val_series=series, **best)
loaded = Mine.load_from_checkpoint(**place, best=False)
report(type(model.trainer).__name__, model.predict(2), loaded._module_path, loaded.predict(2, series))
