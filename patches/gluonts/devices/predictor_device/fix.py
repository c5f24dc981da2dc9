"""Adds an argument for the predictor's device, because every estimator picks the GPU whenever there is one."""

from __future__ import annotations

import inspect
from contextlib import suppress
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.lightning.adapter import LOAD_MODEL, Lightning

from ..._estimators import chosen_device, defines, for_each_estimator, is_same_device, lightning_of, steer_predictors
from .checking import checked_device

BUG = Bug(__name__)


def _takes(function: Any, parameter: str) -> bool:
    """Whether the estimator's author, rather than this patch, gave `function` the parameter."""
    return parameter in inspect.signature(inspect.unwrap(function)).parameters


def _takes_any_keyword(function: Any) -> bool:
    return inspect.getfullargspec(inspect.unwrap(function)).varkw is not None


def _requested() -> str | None:
    device = chosen_device.get()
    return None if device == "auto" else device


def _steer(given: Any) -> str | None:
    """The requested device, if any, to use in place of the one that the estimator chose."""
    device = _requested()
    if device is not None and not is_same_device(given, device):
        BUG.strikes()
    return device


def _create_predictor(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _takes(original, "device"):
        signature = inspect.signature(original)
        if "device" not in signature.bind_partial(estimator, *args, **kwargs).arguments and _requested():
            kwargs["device"] = _steer(signature.parameters["device"].default)
        return original(estimator, *args, **kwargs)
    if _takes_any_keyword(original):  # `device` may mean something to its author, so it is passed on unchecked
        device = "auto"
        with suppress(ValueError):
            device = checked_device(kwargs.get("device", "auto"), "device")
    else:
        if "device" in kwargs:  # a TypeError upstream
            BUG.strikes()
        asked = kwargs.pop("device", None)
        device = "auto" if asked is None else checked_device(asked, "device")
    with holding(chosen_device, chosen_device.get() if device == "auto" else device):
        return original(estimator, *args, **kwargs)


def _train(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "predictor_device" not in kwargs or _takes(original, "predictor_device"):
        return original(estimator, *args, **kwargs)
    asked, upstream_ignores_it = kwargs.pop("predictor_device"), _takes_any_keyword(original)
    if not upstream_ignores_it:  # a TypeError upstream
        BUG.strikes()
    try:
        device = chosen_device.get() if asked is None else checked_device(asked, "predictor_device")
    except ValueError:
        if upstream_ignores_it:
            BUG.strikes()
        raise
    with holding(chosen_device, device):
        return original(estimator, *args, **kwargs)


def _fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A predictor that a callback builds shares the network, so it must not move it off the trainer's device."""
    with holding(chosen_device, str(trainer.strategy.root_device) if _requested() else chosen_device.get()):
        return original(trainer, *args, **kwargs)


def _load_best(original: Any, cls: Any, path: Any, map_location: Any = None, /, *args: Any, **kwargs: Any) -> Any:
    """Up to 0.15 the best weights are reloaded onto the GPU that saved them, which may be another rank's."""
    return original(cls, path, "cpu" if map_location is None and _requested() else map_location, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def extend(cls: type[Any]) -> None:
        if defines(cls, "create_predictor"):
            patcher.wrap(cls, "create_predictor", _create_predictor, adds={"device": "auto"})
        for name in ("train", "train_model", "train_from"):
            if defines(cls, name):
                patcher.wrap(cls, name, _train, adds={"predictor_device": None})

    lightning = lightning_of(module)
    for_each_estimator(module, patcher, extend)
    steer_predictors(patcher, _steer)
    patcher.wrap(lightning.Trainer, "fit", _fit)
    Lightning(patcher, lightning.__name__).wrap(LOAD_MODEL, _load_best)
