"""Score positive sales under the two transformations, which only shift them."""

from compatshim.kit.repro import require
from pytorch_forecasting.data import TorchNormalizer
from pytorch_forecasting.metrics import MultivariateNormalDistributionLoss
import torch
from typing import Any

torch.manual_seed(0)
outputs, scales, sales = torch.randn(3, 2, 4), torch.tensor([[5.0, 2.0]] * 3), torch.rand(3, 2) + 4


def score(transformation: Any, target: Any) -> Any:
    loss = MultivariateNormalDistributionLoss(rank=2)
    return loss(loss.rescale_parameters(outputs, scales, TorchNormalizer(transformation=transformation)), target)


for name, shift in (("relu", 0), ("count", 1)):
    found, expected = score(name, sales), score(None, sales + shift)
    require(found.isclose(expected), f"with {name} the loss is {found}, and not {expected}")
