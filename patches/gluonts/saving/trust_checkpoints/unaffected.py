"""Loads a checkpoint that holds only tensors and plain numbers, which torch.load accepts by default."""

import torch
from gluonts.core.component import validated
from gluonts_setup import pl
from observed import report


class Network(pl.LightningModule):
    @validated()
    def __init__(self, width: int):
        super().__init__()
        self.save_hyperparameters()
        self.layer = torch.nn.Linear(width, 1)


torch.manual_seed(0)
saved = {"state_dict": Network(width=2).state_dict(), "hyper_parameters": {"width": 2}}
torch.save({**saved, "pytorch-lightning_version": pl.__version__}, "network.ckpt")
report(Network.load_from_checkpoint("network.ckpt"))
