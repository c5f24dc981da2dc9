"""Gives a fresh copy of an ensemble the networks of its pretrained models, which copying drops."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from


def _share_networks(copy: Any, model: Any) -> None:
    if type(copy) is not type(model):
        return
    if descends_from(type(model), "darts", "EnsembleModel"):
        for pair in zip(copy.forecasting_models, model.forecasting_models):
            _share_networks(*pair)
    elif descends_from(type(model), "darts", "ConformalModel"):
        _share_networks(copy.model, model.model)
    elif descends_from(type(model), "darts", "TorchForecastingModel") and copy._fit_called and copy.model is None:
        copy.model, copy.trainer = model.model, model.trainer


def _untrained_model(original: Any, ensemble: Any, /) -> Any:
    fresh = original(ensemble)
    _share_networks(fresh, ensemble)
    return fresh


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EnsembleModel"), "untrained_model", _untrained_model)
