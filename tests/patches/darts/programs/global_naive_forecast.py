"""Forecasts with a global naive model, from a series as short as its input chunk.

Patches: darts.naive_residuals
Needs: darts>=0.28 darts<0.29
"""

from _common import QUIET, waves
from darts.models import GlobalNaiveDrift
from observed import report

model = GlobalNaiveDrift(4, 2, pl_trainer_kwargs=dict(QUIET))
shortest = model.min_train_series_length
(series,) = waves(1, length=shortest() if callable(shortest) else shortest)
report(model.fit(series).predict(2))
