"""Draws samples twice from one probabilistic model, and then random numbers of its own.

Patches: darts.ddp_predict
"""

import torch
from darts.utils.likelihood_models import GaussianLikelihood
from darts_setup import linear, waves
from observed import report

torch.manual_seed(0)
model = linear(normalize=False, likelihood=GaussianLikelihood()).fit(waves(2))
report([model.predict(2, waves(3), num_samples=5) for _ in range(2)], torch.rand(2))
