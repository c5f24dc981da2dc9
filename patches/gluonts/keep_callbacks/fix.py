from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _train_model(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    settings = estimator.trainer_kwargs
    callbacks = settings.get("callbacks")
    try:
        return original(estimator, *args, **kwargs)
    finally:
        if callbacks is not None:
            settings.setdefault("callbacks", callbacks)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", _train_model)
