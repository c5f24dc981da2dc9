"""Trains on one target, and only forecasts two.

Needs: pytorch-forecasting>=1.3
"""

import torch
from observed import report
from pytorch_forecasting import models

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(z=lambda table: table["y"] * 2)
for targets, is_training in (("y", True), (["y", "z"], False)):
    data = dataset(frame, target=targets, time_varying_unknown_reals=list(targets))
    torch.manual_seed(0)
    model = models.TiDEModel.from_dataset(data, hidden_size=4).train(is_training)
    report(model(next(iter(data.to_dataloader(train=False)))[0])["prediction"])
