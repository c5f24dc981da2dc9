"""Finds the class of a saved network in its own module, or in that of the model's base class."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _then_locate(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(model, *args, **kwargs)
    name = getattr(model, "_module_name", None)
    if name:
        built = [] if result is None else [type(result)]  # _init_model returns the network
        paths = [model._module_path, *(cls.__module__ for cls in (*built, *type(model).__mro__))]
        model._module_path = next((path for path in paths if hasattr(sys.modules.get(path), name)), paths[0])
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "__setstate__", _then_locate)
    patcher.wrap(model, "_init_model", _then_locate)  # fit(load_best=True) loads a network without unpickling
