"""Builds a distribution twice without a scale."""

import torch
from gluonts.torch.distributions import PoissonOutput
from observed import report

arguments = (torch.ones(1),)
report([PoissonOutput().distribution(arguments).mean for _ in range(2)])
