"""Forecasts a whole chunk for a list, and less than a chunk for a single series.

Needs: darts>=0.27
"""

from darts.models import TiDEModel
from darts_setup import QUIET, waves
from observed import report

series = waves(3, 8)
model = TiDEModel(4, 2, hidden_size=4, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(series)
report(model.predict(2, series), model.predict(1, series[0]))
