"""Writes only the forecasts by epoch, and the index too by batch."""

import torch
from observed import report
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales(range(3), 12))
for interval, name in (("epoch", "predictions.pt"), ("batch", "predictions_0.pt")):
    options = {"output_dir": ".", "write_interval": interval, "return_index": interval == "batch"}
    tft(data).predict(data, trainer_kwargs=dict(QUIET), **options)
    report(list(torch.load(name, weights_only=False)))
