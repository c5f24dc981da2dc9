"""Gives a fresh copy of an ensemble the networks of its pretrained models, which copying drops."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _share_networks(copy: Any, model: Any) -> int:
    """Returns how many the copy lacked."""
    if type(copy) is not type(model):
        return 0
    if descends_from(type(model), "darts", "EnsembleModel"):
        return sum(map(_share_networks, copy.forecasting_models, model.forecasting_models))
    if descends_from(type(model), "darts", "ConformalModel"):
        return _share_networks(copy.model, model.model)
    if descends_from(type(model), "darts", "TorchForecastingModel") and copy._fit_called and copy.model is None:
        copy.model, copy.trainer = model.model, model.trainer
        return int(model.model is not None)
    return 0


def _untrained_model(original: Any, ensemble: Any, /) -> Any:
    fresh = original(ensemble)
    if _share_networks(fresh, ensemble):
        BUG.strikes()
    return fresh


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EnsembleModel"), "untrained_model", _untrained_model)
