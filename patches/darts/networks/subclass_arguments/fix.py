"""Keeps the arguments that a model's parent classes take from being reported as unknown."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _validate(original: Any, kind: Any, /, **kwargs: Any) -> Any:
    known = {
        name
        for parent in kind.__mro__[1:-1]
        for name, parameter in inspect.signature(parent.__init__).parameters.items()
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
    }
    return original(kind, **{name: value for name, value in kwargs.items() if name not in known})


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "_validate_model_params", _validate)
