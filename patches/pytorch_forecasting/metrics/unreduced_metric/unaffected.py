"""Gets each error with update and compute, and calls only a metric that takes the mean.

Needs: pytorch-forecasting>=1.1,<1.4
"""

import torch
from observed import report
from pytorch_forecasting.metrics import MAE

unreduced, mean, errors = MAE(reduction="none"), MAE(), torch.arange(10.0).reshape(5, 2)
for batch in (errors[:2], errors[2:]):
    unreduced.update(batch, torch.zeros_like(batch))
    report(mean(batch, torch.zeros_like(batch)))
report(unreduced.compute(), mean.compute())
