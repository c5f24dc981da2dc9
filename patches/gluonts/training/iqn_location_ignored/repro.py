"""Shift an implicit quantile network's output without scaling it. If that is refused, do as the error says."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput

output, arguments = ImplicitQuantileNetworkOutput(), (torch.tensor([2.0]), torch.tensor([0.5]))
try:
    sample = output.distribution(arguments, loc=torch.tensor([10.0])).sample()
except ValueError as error:
    require("scale=1" in str(error), str(error))
    sample = output.distribution(arguments, loc=torch.tensor([10.0]), scale=1).sample()
require(sample == 12, f"shifted by 10, the sample is {sample}")
