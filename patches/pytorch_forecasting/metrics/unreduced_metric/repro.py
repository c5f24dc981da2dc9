"""Ask for each error, in two batches of different sizes."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.metrics import MAE

metric, errors = MAE(reduction="none"), torch.arange(10.0).reshape(5, 2)
for batch in (errors[:2], errors[2:]):
    require(metric(batch, torch.zeros_like(batch)).equal(batch), "a batch's errors are wrong")
require(metric.compute().equal(errors), f"the errors of all batches are {metric.compute()}")
