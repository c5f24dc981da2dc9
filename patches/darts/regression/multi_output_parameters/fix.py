"""Tells scikit-learn the parameters of darts' MultiOutputRegressor, which it can't read from the signature."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_RENAMED = ("eval_set_name", "eval_weight_name")
"""Parameters that darts stores with a trailing underscore."""


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrapper = patcher.expect(module, "MultiOutputRegressor")

    def is_unreadable(cls: type[Any]) -> bool:
        """False for a class that has been given another __init__."""
        initialise = cls.__init__
        return initialise is wrapper.__init__ and "args" in inspect.signature(initialise).parameters

    def names(original: Any, cls: type[Any]) -> Any:
        if not is_unreadable(cls):
            return original(cls)
        BUG.strikes()
        return ["estimator", "n_jobs"]

    def get_params(original: Any, estimator: Any, /, *args: Any, **kwargs: Any) -> Any:
        parameters = original(estimator, *args, **kwargs)
        if is_unreadable(type(estimator)):  # an older darts' pickle lacks both attributes
            parameters.update({name: getattr(estimator, f"{name}_", None) for name in _RENAMED})
        return parameters

    def set_params(original: Any, estimator: Any, /, **parameters: Any) -> Any:
        if is_unreadable(type(estimator)) and any(name in parameters for name in _RENAMED):
            BUG.strikes()
            vars(estimator).update({f"{name}_": parameters.pop(name) for name in _RENAMED if name in parameters})
        return original(estimator, **parameters)

    patcher.wrap(wrapper, "_get_param_names", names)
    patcher.wrap(wrapper, "get_params", get_params)
    patcher.wrap(wrapper, "set_params", set_params)
