"""Builds each loss from the one before, and never uses an earlier one again.

Needs: pytorch-forecasting>=1.1
"""

import torch
from observed import report
from pytorch_forecasting.metrics import MAE, RMSE

base = MAE() + RMSE()
scaled = base * 10
loss = 3 * scaled + MAE()
report(loss(torch.full((2, 3), 5.0), torch.full((2, 3), 3.0)))
