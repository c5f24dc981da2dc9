"""Trains a subclass whose module has its network, improving in each epoch, and loads it.

Patches: darts.load_subclass darts.last_checkpoint
Needs: darts<0.48
"""

from _common import QUIET, waves
from darts.models.forecasting.nlinear import NLinearModel, _NLinearModule  # noqa: F401
from observed import report


class Mine(NLinearModel):
    pass


(series,) = waves(1)
model = Mine(6, 2, n_epochs=2, random_state=0, model_name="mine", save_checkpoints=True, pl_trainer_kwargs=dict(QUIET))
model.fit(series, val_series=series)
loaded = Mine.load_from_checkpoint("mine", best=False)
report(loaded._module_path, loaded.predict(2, series))
