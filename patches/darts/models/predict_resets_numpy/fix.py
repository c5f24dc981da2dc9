"""Gives the script its state of NumPy's global generator back, after a method that darts runs in a model's stream."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _are_alike(state: Any, other: Any) -> bool:
    return bool(state[2:] == other[2:] and np.array_equal(state[1], other[1]))


def _isolated(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    scripts, models = np.random.get_state(), vars(model).get("_random_instance")
    # A model without a stream draws a seed, and one whose stream is the present one goes on. Neither rewinds.
    if kwargs.get("random_state") is None and (models is None or _are_alike(scripts, models)):
        return original(model, *args, **kwargs)
    try:
        return original(model, *args, **kwargs)
    finally:
        if not _are_alike(scripts, np.random.get_state()):
            BUG.strikes()
            np.random.set_state(scripts)


def _isolated_extra(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if descends_from(type(model), "darts", "Prophet", "StatsForecastModel"):
        return _isolated(original, model, *args, **kwargs)
    return original(model, *args, **kwargs)


def _is_decorator(function: Any) -> bool:
    """Whether it is darts' random_method. Which methods have it differs between releases."""
    code = getattr(function, "__code__", None)
    return code is not None and {"_random_instance", "set_state"} <= set(code.co_names)


def apply(module: ModuleType, patcher: Patcher) -> None:
    classes = {each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__}
    methods = [
        (cls, name)
        for cls in classes
        for name in ("predict", "_predict", "_calibrate_forecasts")
        if name in vars(cls) and _is_decorator(inspect.unwrap(vars(cls)[name], stop=_is_decorator))
    ]
    for cls, name in methods:
        patcher.wrap(cls, name, _isolated)


def cover_extras(module: ModuleType, patcher: Patcher) -> None:
    """The modules of these models can be imported only with optional packages, so their base is wrapped."""
    patcher.wrap(patcher.expect(module, "FutureCovariatesLocalForecastingModel"), "predict", _isolated_extra)
