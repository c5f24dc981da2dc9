"""Has one sample in its batch, so the first is all of them."""

import inspect

import darts.models.forecasting.pl_forecasting_module  # noqa: F401
import torch
from darts.utils.likelihood_models import ExponentialLikelihood, PoissonLikelihood
from observed import report

output, target = torch.tensor([-1.0, 0.5, 2.0, -3.0]).reshape(1, 2, 2, 1), torch.ones(1, 2, 2)
for likelihood in (ExponentialLikelihood(), PoissonLikelihood(prior_lambda=2.0)):
    weights = [None] if "sample_weight" in inspect.signature(likelihood.compute_loss).parameters else []
    report(likelihood.compute_loss(output, target, *weights))
