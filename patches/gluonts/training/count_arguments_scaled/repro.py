"""Build each scaled distribution twice from the same arguments."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.distributions import NegativeBinomialOutput, PoissonOutput

for output, arguments in [
    (NegativeBinomialOutput(), (torch.ones(1), torch.zeros(1))),
    (PoissonOutput(), (torch.ones(1),)),
]:
    means = [output.distribution(arguments, scale=torch.tensor([10.0])).mean.item() for _ in range(2)]
    require(means[0] == means[1], f"the same arguments give the means {means}")
