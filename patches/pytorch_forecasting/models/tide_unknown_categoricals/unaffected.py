"""Knows all its covariates in advance.

Needs: pytorch-forecasting>=1.3
"""

import torch
from observed import report
from pytorch_forecasting import models

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0], 12).assign(day=["odd", "even"] * 6), time_varying_known_categoricals=["day"])
torch.manual_seed(0)
report(models.TiDEModel.from_dataset(data, hidden_size=4)(next(iter(data.to_dataloader(False)))[0])["prediction"])
