"""Builds NHiTS without it, and loads its weights.

Needs: pytorch-forecasting>=1.4
"""

import torch
from observed import report
from pytorch_forecasting import NHiTS

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

torch.manual_seed(0)
first, second = (NHiTS.from_dataset(dataset(sales([0], 12)), hidden_size=4) for _ in range(2))
second.load_state_dict(first.state_dict())
report(second)
