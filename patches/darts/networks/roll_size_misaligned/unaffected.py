"""Forecasts just so far that the second round is the last."""

from darts.models import NLinearModel
from observed import report

from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

(series,) = waves(1)
model = NLinearModel(6, 3, n_epochs=1, normalize=False, random_state=0, pl_trainer_kwargs=QUIET).fit(series)
report(model.predict(4, roll_size=1), model.predict(8))
