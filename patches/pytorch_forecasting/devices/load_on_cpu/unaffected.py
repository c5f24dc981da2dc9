"""Loads a checkpoint that was saved from the CPU, so that its loss and metrics remember no GPU."""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

trainer = pl.Trainer(**QUIET)
trainer.strategy.connect(model := tft(dataset()))
trainer.save_checkpoint("model.ckpt")
loaded = type(model).load_from_checkpoint("model.ckpt", map_location="cpu")
report(loaded, loaded.loss.device)
