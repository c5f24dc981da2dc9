"""Finds the class of a saved network in its own module, or in that of the model's base class."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _then_locate(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(model, *args, **kwargs)
    name = getattr(model, "_module_name", None)
    if name:
        # _init_model returns the network. An unpickled model has none, but may hold a custom network's class.
        known = [type(result), *(value for value in vars(model).values() if isinstance(value, type))]
        network = next((cls for cls in known if cls.__name__ == name), None)
        paths = [model._module_path, *(cls.__module__ for cls in (*known, *type(model).__mro__))]
        found = {path: getattr(sys.modules.get(path), name, None) for path in paths}
        usable = [path for path, cls in found.items() if cls is not None]
        model._module_path = next((path for path in usable if found[path] is network), (usable or paths)[0])
    return result


def _load_network(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    name = getattr(model, "_module_name", None) or ""
    unpatched, found = (getattr(sys.modules.get(path), name, None) for path in (model.__module__, model._module_path))
    if unpatched is not found:
        BUG.strikes()
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "__setstate__", _then_locate)
    patcher.wrap(model, "_init_model", _then_locate)  # fit(load_best=True) loads a network without unpickling
    patcher.wrap(model, "_load_from_checkpoint", _load_network)
