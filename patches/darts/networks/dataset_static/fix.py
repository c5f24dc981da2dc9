"""Has a neural model say that it uses static covariates whenever its training sample had some."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _uses_static_covariates(original: Any, model: Any, /) -> bool:
    if original(model):
        return True
    sample = getattr(model, "train_sample", None)
    # A naive model has no weights, and takes any series. A sample ends with the static covariates and the target.
    is_trained = sample is not None and getattr(model, "_requires_training", True)
    return bool(is_trained and model.supports_static_covariates and model.train_sample[-2] is not None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "uses_static_covariates", _uses_static_covariates)
