"""Forecasts whole chunks as long as the input, so that each replaces all of the input before it.

Needs: darts>=0.27
"""

from darts.models import NLinearModel
from darts_setup import QUIET, waves
from observed import report

options = {"use_reversible_instance_norm": True, "normalize": False, "n_epochs": 1, "random_state": 0}
model = NLinearModel(3, 3, pl_trainer_kwargs=dict(QUIET), **options).fit(waves(2, 8)[1])
report(model.predict(6))
