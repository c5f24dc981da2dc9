"""Gives the TFT a constraint in both spellings.

Needs: pytorch-forecasting>=1.3,<1.6
"""

import torch
from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

torch.backends.cudnn.enabled = False
data = dataset(sales([0]))
model = tft(data, monotone_constaints={"price": 1}, monotone_constraints={"price": 1})
Trainer(**QUIET, max_steps=1).fit(model, data.to_dataloader(False, 8))
report(model)
