"""Saves and loads a dataset and a checkpoint, with torch's check turned off by its environment variable."""

import os

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting import TimeSeriesDataSet
from pytorch_forecasting_setup import QUIET, dataset, tft

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
data = dataset()
data.save("dataset.pt")
trainer = pl.Trainer(**QUIET)
trainer.strategy.connect(model := tft(TimeSeriesDataSet.load("dataset.pt")))
trainer.save_checkpoint("model.ckpt")
report(type(model).load_from_checkpoint("model.ckpt"))
