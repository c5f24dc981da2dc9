"""Compare the loss of a batch with the mean of its two samples' losses."""

from compatshim.kit.repro import require
import inspect

import darts.models.forecasting.pl_forecasting_module  # noqa: F401
import torch
from darts.utils import likelihood_models

output = torch.tensor([-1.0, 0.5, 2.0, -3.0]).reshape(2, 1, 2, 1)
flags, shares = torch.tensor([[[0.0, 1]], [[1, 0]]]), torch.tensor([[[0.25, 0.75]], [[0.5, 0.5]]])
for name, target, options in [
    ("Bernoulli", flags, {}),
    ("ContinuousBernoulli", shares, {}),
    ("Dirichlet", shares, {}),
    ("Exponential", shares, {}),
    ("Geometric", flags, {}),
    ("HalfNormal", shares, {}),
    ("Poisson", flags, {"prior_lambda": 2.0}),
]:
    loss = getattr(likelihood_models, f"{name}Likelihood")(**options).compute_loss
    weights = [None] if "sample_weight" in inspect.signature(loss).parameters else []
    apart = sum(loss(output[[row]], target[[row]], *weights) for row in (0, 1)) / 2
    require(torch.isclose(loss(output, target, *weights), apart), f"{name} has the wrong loss for a batch")
