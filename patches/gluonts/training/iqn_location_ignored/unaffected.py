"""Gives a location of zero without a scale, and another location with one.

Needs: gluonts<0.15
"""

import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput
from observed import report

output, values = ImplicitQuantileNetworkOutput(), torch.tensor([2.0, 3.0])
for args in [(), (None,), (torch.zeros(2),), (values, 1)]:
    report(output.distribution((values, values / 4), *args).sample())
