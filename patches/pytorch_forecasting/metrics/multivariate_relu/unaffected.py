"""Scores sales under the logarithm, and only samples them under relu."""

import torch
from observed import report
from pytorch_forecasting.data import TorchNormalizer
from pytorch_forecasting.metrics import MultivariateNormalDistributionLoss

torch.manual_seed(0)
outputs, scales, loss = torch.randn(3, 2, 4), torch.ones(3, 2), MultivariateNormalDistributionLoss(rank=2)
report(loss(loss.rescale_parameters(outputs, scales, TorchNormalizer(transformation="log")), torch.rand(3, 2) + 4))
report(loss.sample(loss.rescale_parameters(outputs, scales, TorchNormalizer(transformation="relu")), 2))
