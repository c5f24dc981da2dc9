"""Uses the multivariate mode for two targets, and the default mode for one.

Needs: pytorch-forecasting>=1.4
"""

import torch
from observed import report
from pytorch_forecasting import models

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0], 12).assign(z=lambda table: table["y"] * 2)
for target, features in ((["y", "z"], "M"), ("y", "MS")):
    data = dataset(frame, target=target, time_varying_unknown_reals=["y", "z"])
    torch.manual_seed(0)
    model = models.TimeXer.from_dataset(data, features=features, hidden_size=4, d_ff=4, patch_length=4)
    report(model, repr(model.loss))
