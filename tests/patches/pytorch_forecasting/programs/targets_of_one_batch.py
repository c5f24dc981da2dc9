"""Asks for the targets of an input that fits in one batch.

Patches: pytorch_forecasting.return_y
"""

from _common import QUIET, dataset, tft
from observed import report

data = dataset()
report(tft(data).predict(data, batch_size=len(data), return_y=True, trainer_kwargs=dict(QUIET)).y)
