"""Improves in every epoch, so the last checkpoint is also the best.

Needs: darts>=0.27
"""

from pathlib import Path

from darts_setup import linear, waves
from observed import report

series = waves(1, 10)
model = linear(normalize=False, save_checkpoints=True, model_name="improving", work_dir=".")
model.fit(series, val_series=series, epochs=3)
report([path.name for path in Path().rglob("last-*")])
