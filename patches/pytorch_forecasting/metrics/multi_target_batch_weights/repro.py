"""Validate three samples of two targets, in one batch and in two."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer

data = dataset(sales([0, 1, 100], 12).assign(z=lambda table: table["y"] * 2), target=["y", "z"])
model, loaders = tft(data), [data.to_dataloader(train=False, batch_size=size) for size in (3, 2)]
whole, parts = (Trainer(**QUIET).validate(model, each, verbose=False)[0]["val_loss"] for each in loaders)
require(abs(parts / whole - 1) < 1e-4, f"val_loss is {parts} in two batches, and {whole} in one")
