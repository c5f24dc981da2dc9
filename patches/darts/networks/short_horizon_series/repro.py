"""Forecast two steps of three series, with an output chunk of four."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import TiDEModel

series = waves(3, length=12)
model = TiDEModel(4, 4, hidden_size=4, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
forecasts = model.predict(2, series)
expected = [whole[:2] for whole in model.predict(4, series)]
require(forecasts == expected, f"the forecasts have lengths {[len(each) for each in forecasts]}, not [2, 2, 2]")
