"""Constrain the effect of the price in each direction. At least one of the two must cost something."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import inspect
import torch
from lightning.pytorch import Trainer
from pytorch_forecasting import TemporalFusionTransformer

torch.backends.cudnn.enabled = False  # releases without the bug insist on it
data = dataset(sales([0]))
argument = next(name for name in inspect.signature(TemporalFusionTransformer).parameters if "monotone" in name)
losses = []
for constraints in ({}, {"price": 1}, {"price": -1}):
    model = tft(data, dropout=0.0, **{argument: constraints})
    trainer = Trainer(**QUIET, max_steps=1, enable_checkpointing=False)
    trainer.fit(model, data.to_dataloader(False, 8))
    losses.append(trainer.callback_metrics["train_loss"].item())
require(max(losses[1:]) > losses[0], f"the constraints cost nothing: {losses}")
