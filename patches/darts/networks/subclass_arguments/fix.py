"""Keeps the arguments that a model's parent classes take from being reported as unknown."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _arguments_of(*classes: Any) -> set[str]:
    return {
        name
        for each in classes
        for name, parameter in inspect.signature(each.__init__).parameters.items()
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
    }


def apply(module: ModuleType, patcher: Patcher) -> None:
    model, network = (patcher.expect(module, name) for name in ("TorchForecastingModel", "PLForecastingModule"))

    def validate(original: Any, kind: Any, /, **kwargs: Any) -> None:
        inherited = _arguments_of(*kind.__mro__[1:-1])
        original(kind, **{name: value for name, value in kwargs.items() if name not in inherited})
        if inherited.intersection(kwargs) - _arguments_of(kind, model, network):  # darts looks only at these three
            BUG.strikes()

    patcher.wrap(model, "_validate_model_params", validate)
