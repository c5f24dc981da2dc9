"""Trains for two epochs that each improve on the validation series."""

from pathlib import Path

from darts.models import NLinearModel
from darts_setup import QUIET, waves
from observed import report

(series,) = waves(1)
options = {"save_checkpoints": True, "work_dir": ".", "model_name": "model", "random_state": 0}
NLinearModel(4, 1, n_epochs=2, pl_trainer_kwargs=dict(QUIET), **options).fit(series, val_series=series)
report(sorted((path.name, path.resolve().name) for path in Path().rglob("*.ckpt")))
