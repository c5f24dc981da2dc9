"""Backtests a series that is one step longer than the model's input, so the first forecast starts within it.

Needs: darts>=0.27,<0.40
"""

from darts.models import DLinearModel
from darts_setup import QUIET, waves
from observed import report

(series,) = waves(1, length=8)
model = DLinearModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(series)
report(model.historical_forecasts(series[:7], retrain=False, overlap_end=True, last_points_only=False))
