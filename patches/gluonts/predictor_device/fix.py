from __future__ import annotations

import importlib
import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._context import holding
from .._estimators import chosen_device, defines, for_each_estimator, lightning_of, steer_predictors
from .checking import checked_device


def _takes(function: Any, parameter: str) -> bool:
    """Whether the estimator's author, rather than this patch, gave `function` the parameter."""
    return parameter in inspect.signature(inspect.unwrap(function)).parameters


def _requested() -> str | None:
    device = chosen_device.get()
    return None if device == "auto" else device


def _create_predictor(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _takes(original, "device"):
        given = inspect.signature(original).bind_partial(estimator, *args, **kwargs).arguments
        if "device" not in given and _requested():
            kwargs["device"] = _requested()
        return original(estimator, *args, **kwargs)
    asked = kwargs.pop("device", None)
    device = "auto" if asked is None else checked_device(asked, "device")
    with holding(chosen_device, chosen_device.get() if device == "auto" else device):
        return original(estimator, *args, **kwargs)


def _train(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    asked = None if _takes(original, "predictor_device") else kwargs.pop("predictor_device", None)
    if asked is None:
        return original(estimator, *args, **kwargs)
    with holding(chosen_device, checked_device(asked, "predictor_device")):
        return original(estimator, *args, **kwargs)


def _fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A predictor that a callback builds shares the network, so it must not move it off the trainer's device."""
    with holding(chosen_device, str(trainer.strategy.root_device) if _requested() else chosen_device.get()):
        return original(trainer, *args, **kwargs)


def _load_best(original: Any, cls: Any, path: Any, map_location: Any = None, /, *args: Any, **kwargs: Any) -> Any:
    """Up to 0.15 the best weights are reloaded onto the GPU that saved them, which may be another rank's."""
    return original(cls, path, map_location or ("cpu" if _requested() else None), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def extend(cls: type[Any]) -> None:
        if defines(cls, "create_predictor"):
            patcher.wrap(cls, "create_predictor", _create_predictor, adds={"device": "auto"})
        for name in ("train", "train_model", "train_from"):
            if defines(cls, name):
                patcher.wrap(cls, name, _train, adds={"predictor_device": None})

    lightning = lightning_of(module)
    for_each_estimator(module, patcher, extend)
    steer_predictors(patcher, lambda given: _requested())
    patcher.wrap(lightning.Trainer, "fit", _fit)
    core = importlib.import_module(f"{lightning.__name__}.core.module")
    patcher.wrap(core, "_load_from_checkpoint", _load_best, expects=["map_location"])
