"""Copies each series' parameters as they are handed out."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _own(parameters: Any) -> Any:
    return {**parameters, "fixed": dict(parameters["fixed"])} if parameters and "fixed" in parameters else parameters


def _parameters(original: Any, transformer: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(transformer, *args, **kwargs)
    if transformer._n_jobs == 1 or not transformer._parallel_params:
        return found
    BUG.strikes()
    return map(_own, found)


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = "FittableDataTransformer" if "fittable" in module.__name__ else "BaseDataTransformer"
    patcher.wrap(patcher.expect(module, name), "_get_params", _parameters)
