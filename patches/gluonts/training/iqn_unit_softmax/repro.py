"""Ask for quantiles of one step at a time, as DeepAR does when it forecasts."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput

torch.manual_seed(0)
quantiles, _ = ImplicitQuantileNetworkOutput(output_domain="unit").get_args_proj(3)(torch.randn(5, 1, 3))
require((quantiles < 1).any(), "every quantile of a single step is 1")
require(((quantiles > 0) & (quantiles < 1)).all(), f"the quantiles are {quantiles}")
