"""Forecasts two steps of one series, and one step of two series, but never several of both.

Needs: catboost
"""

from darts.models import CatBoostModel
from darts_setup import waves
from observed import report

both = waves(2)
options = {"likelihood": "gaussian", "iterations": 2, "random_state": 0, "allow_writing_files": False}
for steps, series in [(2, both[0]), (1, both)]:
    model = CatBoostModel(lags=1, output_chunk_length=steps, thread_count=1, **options)
    report(model.fit(both).predict(steps, series))
