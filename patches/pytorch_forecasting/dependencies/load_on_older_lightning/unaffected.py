"""Passes weights_only to load_from_checkpoint, which is what makes it work with older Lightning.

Needs: pytorch-forecasting==1.6.0 lightning<2.6
"""

import os

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

model, trainer = tft(dataset()), Trainer(**QUIET)
trainer.strategy.connect(model)
trainer.save_checkpoint("model.ckpt")
report(type(model).load_from_checkpoint("model.ckpt", "cpu", weights_only=False))
os.remove("model.ckpt")
