"""Copies losses that have scored only without gradients, and compiles one."""

import copy

import torch
from observed import report
from pytorch_forecasting.metrics import MAE, RMSE, MultiLoss

loss = MultiLoss([MAE(), RMSE()])
loss([torch.ones(2, 3)] * 2, ([torch.zeros(2, 3)] * 2, None))
twin = copy.deepcopy(loss)
report(repr(twin), twin.compute())
if hasattr(torch.jit, "script"):
    report(torch.jit.script(MAE()).original_name)
