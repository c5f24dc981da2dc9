"""Lends a model class the grid's first values as defaults, because gridsearch builds one model without arguments."""

from __future__ import annotations

import inspect
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _has_no_default(cls: Any, name: str) -> bool:
    """Whether the first __init__ that names this argument requires it."""
    for base in cls.__mro__:
        if (parameter := inspect.signature(base.__init__).parameters.get(name)) is not None:
            return parameter.default is parameter.empty
    return False


def _gridsearch(original: Any, cls: Any, /, parameters: Any, *args: Any, **kwargs: Any) -> Any:
    named = inspect.signature(cls.__init__).parameters
    # An argument that it does not name goes through **kwargs, to a base class that may require it.
    required = [name for name in parameters if name not in named or named[name].default is inspect.Parameter.empty]
    given = inspect.signature(original).bind(cls, parameters, *args, **kwargs).arguments if required else {}
    if given.get("use_fitted_values"):
        if any(_has_no_default(cls, name) for name in required):
            BUG.strikes()
        parameters = {name: list(values) for name, values in parameters.items()}
        with_defaults = partial(cls, **{name: parameters[name][0] for name in required})
        vars(with_defaults)["_sample_params"] = cls._sample_params  # all else that gridsearch asks of the class
        cls = with_defaults
    return original(cls, parameters, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "gridsearch", _gridsearch, expects=["parameters", "use_fitted_values"])
