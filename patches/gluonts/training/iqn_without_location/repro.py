"""Scale an implicit quantile network's output, without shifting it."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput

arguments = torch.tensor([2.0]), torch.tensor([0.5])
sample = ImplicitQuantileNetworkOutput().distribution(arguments, loc=None, scale=torch.tensor([3.0])).sample()
require(sample == 6, f"the sample is {sample}")
