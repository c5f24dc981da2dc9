"""Saves and loads a network whose arguments are plain numbers, which torch.load accepts by default."""

import torch
from gluonts.core.component import validated
from gluonts_setup import QUIET, pl
from observed import report


class Network(pl.LightningModule):
    @validated()
    def __init__(self, width: int):
        super().__init__()
        self.save_hyperparameters()
        self.layer = torch.nn.Linear(width, 1)


torch.manual_seed(0)
trainer = pl.Trainer(**QUIET)
trainer.strategy.connect(Network(width=2))
trainer.save_checkpoint("network.ckpt")
report(Network.load_from_checkpoint("network.ckpt"))
