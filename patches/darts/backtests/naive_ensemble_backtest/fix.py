"""Tells an ensemble with a global naive model that it has no common likelihood.

The naive models' own `supports_*` stay methods, since scripts may call them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _share_a_likelihood(original: Any, ensemble: Any) -> Any:
    for model in ensemble.forecasting_models:
        if descends_from(type(model), "darts", "_GlobalNaiveModel") and getattr(model, "likelihood", None) is None:
            if ensemble._models_are_probabilistic:  # otherwise darts says no before it asks for likelihoods
                BUG.strikes()
            return False
    return original(ensemble)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EnsembleModel"), "_models_same_likelihood", _share_a_likelihood)
