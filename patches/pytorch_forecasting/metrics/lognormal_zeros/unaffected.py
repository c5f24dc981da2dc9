"""Scores positive targets whose horizons are equal, so that the batch has no padding.

Needs: pytorch-forecasting>=1.1,<1.8
"""

import torch
from observed import report
from pytorch_forecasting.metrics import LogNormalDistributionLoss

targets = torch.nn.utils.rnn.pack_sequence([torch.ones(2), torch.tensor([1.0, 1e-20])])
report(LogNormalDistributionLoss()(torch.tensor([0.0, 1.0]).expand(2, 2, 2), targets))
