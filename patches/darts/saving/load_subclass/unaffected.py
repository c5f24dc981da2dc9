"""Saves and loads a subclass whose own module imports the network's class.

Needs: darts<0.48
"""

from darts.models.forecasting.nlinear import NLinearModel, _NLinearModule  # noqa: F401
from darts_setup import QUIET, waves
from observed import report


class Mine(NLinearModel):
    pass


Mine(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(waves(1, 10)[0]).save("model.pt")
loaded = Mine.load("model.pt")
report(loaded.model, loaded._module_path)
