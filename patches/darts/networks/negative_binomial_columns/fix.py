"""Orders the negative binomial's predicted parameters target by target, as their names are."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from .._torch_likelihoods import home_of_likelihoods

BUG = Bug(__name__)
_LAYOUT = ("predict_likelihood_parameters", "component_names", "likelihood_components_names")
_PROBING = ContextVar("probing", default=False)


def _has_the_bug(likelihood: Any, output: Any) -> bool:
    """Whether a subclass still gives the values parameter by parameter, and the names target by target."""
    from darts import TimeSeries

    count = output.shape[2]
    plain = torch.ones_like(output[:1, :1])
    changed = plain.clone()
    changed[:, :, 0] = 2
    with holding(_PROBING, True):
        before, after = (likelihood.predict_likelihood_parameters(each).flatten() for each in (plain, changed))
    series = TimeSeries.from_values(torch.zeros(1, count).numpy(), columns=[f"<{index}>" for index in range(count)])
    names = (getattr(likelihood, "component_names", None) or likelihood.likelihood_components_names)(series)
    named = [index for index, name in enumerate(names) if "<0>" in name]
    return named == [0, 1] and bool(before[count] != after[count] and before[1] == after[1])


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = patcher.expect(home_of_likelihoods(module, patcher), "NegativeBinomialLikelihood")

    def parameters(original: Any, likelihood: Any, /, *args: Any, **kwargs: Any) -> Any:
        found = original(likelihood, *args, **kwargs)
        if _PROBING.get() or found.shape[-1] == 2:
            return found
        is_overridden = any(getattr(type(likelihood), name, None) is not getattr(base, name, None) for name in _LAYOUT)
        if is_overridden and not _has_the_bug(likelihood, (*args, *kwargs.values())[0]):
            return found
        BUG.strikes()
        return torch.stack(found.chunk(2, dim=-1), dim=-1).flatten(-2)

    patcher.wrap(base, "predict_likelihood_parameters", parameters)
