"""Searches for a learning rate, with torch's check turned off by its environment variable."""

import os

import lightning.pytorch as pl
from lightning.pytorch.tuner import Tuner
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
model = tft(data := dataset())
search = Tuner(pl.Trainer(max_epochs=1, **QUIET)).lr_find(model, data.to_dataloader(True, 4), num_training=2)
report(search.results["loss"], model)
