"""Hands the likelihoods with one parameter the tuple that they expect, so that the loss sees the whole batch."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from .._torch_likelihoods import home_of_likelihoods

BUG = Bug(__name__)
_NAMES = ("Bernoulli", "ContinuousBernoulli", "Dirichlet", "Exponential", "Geometric", "HalfNormal", "Poisson")


def _distribution(original: Any, likelihood: Any, /, params: Any) -> Any:
    if not isinstance(params, torch.Tensor):
        return original(likelihood, params)
    if params.shape[:1] != (1,):  # in a batch of one, the first sample is the whole batch
        BUG.strikes()
    return original(likelihood, (params,))


def apply(module: ModuleType, patcher: Patcher) -> None:
    home = home_of_likelihoods(module, patcher)
    for name in _NAMES:
        patcher.wrap(patcher.expect(home, f"{name}Likelihood"), "_distr_from_params", _distribution, expects=["params"])
