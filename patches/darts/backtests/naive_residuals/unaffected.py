"""Forecasts with a global naive model, from a series as short as its input chunk, and sets that length itself.

Needs: darts>=0.28 darts<0.29
"""

from darts.models import GlobalNaiveDrift
from darts_setup import QUIET, waves
from observed import report

model = GlobalNaiveDrift(4, 2, pl_trainer_kwargs=dict(QUIET))
(series,) = waves(1, length=model.min_train_series_length())
report(model.fit(series).predict(2), GlobalNaiveDrift.min_train_series_length(model))
model.min_train_series_length = 6
report(model.residuals(waves(1, length=8)[0]))
