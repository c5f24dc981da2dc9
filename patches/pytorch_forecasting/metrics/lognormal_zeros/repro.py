"""Score a batch with horizons of 2 and 1. Each target is 1, under a standard log-normal distribution."""

from compatshim.kit.repro import require
import math
import torch
from pytorch_forecasting.metrics import LogNormalDistributionLoss

targets = torch.nn.utils.rnn.pack_sequence([torch.ones(2), torch.ones(1)])
loss = LogNormalDistributionLoss()(torch.tensor([0.0, 1.0]).expand(2, 2, 2), targets).item()
require(math.isclose(loss, math.log(2 * math.pi) / 2, rel_tol=1e-5), f"the loss is {loss}")
