"""Shifts and scales an implicit quantile network's output, by position and by name.

Needs: gluonts>=0.14,<0.15
"""

import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput
from observed import report

output, values = ImplicitQuantileNetworkOutput(), torch.tensor([2.0, 3.0])
for args, kwargs in [((values, values), {}), ((), {"scale": values}), ((None, None), {})]:
    report(output.distribution((values, values / 4), *args, **kwargs).sample())
