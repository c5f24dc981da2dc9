"""Orders the negative binomial's predicted parameters target by target, as their names are."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher

from .._torch_likelihoods import home_of_likelihoods

_LAYOUT = ("predict_likelihood_parameters", "component_names", "likelihood_components_names")


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = patcher.expect(home_of_likelihoods(module, patcher), "NegativeBinomialLikelihood")

    def parameters(original: Any, likelihood: Any, /, *args: Any, **kwargs: Any) -> Any:
        found = original(likelihood, *args, **kwargs)
        if any(getattr(type(likelihood), name, None) is not getattr(base, name, None) for name in _LAYOUT):
            return found  # the subclass may reorder or rename them itself
        return torch.stack(found.chunk(2, dim=-1), dim=-1).flatten(-2)

    patcher.wrap(base, "predict_likelihood_parameters", parameters)
