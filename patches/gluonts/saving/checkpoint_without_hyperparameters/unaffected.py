"""Loads a checkpoint with arguments that it passes by hand, and gets the default learning rate.

Needs: gluonts>=0.17
"""

import torch
from gluonts.torch.model.estimator import pl
from gluonts.torch.model.simple_feedforward import SimpleFeedForwardLightningModule
from gluonts_setup import QUIET
from observed import report

torch.manual_seed(0)
settings, trainer = {"prediction_length": 1, "context_length": 2}, pl.Trainer(**QUIET)
trainer.strategy.connect(SimpleFeedForwardLightningModule(settings, lr=0.5))
trainer.save_checkpoint("a.ckpt", weights_only=True)
loaded = SimpleFeedForwardLightningModule.load_from_checkpoint("a.ckpt", model_kwargs=settings)
report(loaded, loaded.lr, torch.load("a.ckpt", weights_only=True)["state_dict"])
