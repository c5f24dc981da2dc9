"""Uses the other domains, and a map of its own for the unit interval."""

import torch
from gluonts.torch.distributions import ImplicitQuantileNetworkOutput
from observed import report

torch.manual_seed(0)
outputs = [ImplicitQuantileNetworkOutput(output_domain=name) for name in (None, "positive", "unit")]
outputs[-1].output_domain_map = torch.sigmoid
for output in outputs:
    layer = output.get_args_proj(3)
    layer.load_state_dict(layer.state_dict())
    report(layer, layer(torch.randn(2, 4, 3)))
