"""Keeps the arguments of a model that is being created apart from those of other threads' models."""

from __future__ import annotations

import copy
import threading
from contextlib import suppress
from types import ModuleType
from typing import Any

from compatshim import Patcher

_WAITING = threading.local()
"""Its `calls` maps a class to the arguments that this thread last gave it."""


def _waiting() -> dict[type, Any]:
    calls: dict[type, Any] = vars(_WAITING).setdefault("calls", {})
    return calls


def _set(original: Any, cls: type, name: str, value: Any, /) -> None:
    if name == "_model_call":
        _waiting()[cls] = value
    original(cls, name, value)


def _collect(original: Any, model: Any, /) -> Any:
    arguments = _waiting().pop(type(model), None)
    if arguments is None:
        return original(model)
    with suppress(AttributeError):  # another thread was first
        del type(model)._model_call
    return copy.deepcopy(arguments)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ForecastingModel"), "_extract_model_creation_params", _collect)
    patcher.wrap(patcher.expect(module, "ModelMeta"), "__setattr__", _set)
