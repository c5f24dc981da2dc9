"""Asks for the targets of an input that fits in one batch."""

from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

data = dataset()
report(tft(data).predict(data, batch_size=len(data), return_y=True, trainer_kwargs=dict(QUIET)).y)
