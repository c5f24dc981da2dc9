"""Gives a fresh copy of an ensemble the networks of its pretrained models, which copying drops."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from


def _untrained_model(original: Any, ensemble: Any, /) -> Any:
    fresh = original(ensemble)
    if not ensemble.train_forecasting_models:
        for copy, model in zip(fresh.forecasting_models, ensemble.forecasting_models):
            is_neural = type(copy) is type(model) and descends_from(type(model), "darts", "TorchForecastingModel")
            if is_neural and copy._fit_called and copy.model is None:
                copy.model, copy.trainer = model.model, model.trainer
    return fresh


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "EnsembleModel"), "untrained_model", _untrained_model)
