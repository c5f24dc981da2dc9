"""Keeps the arguments of a model that is being created apart from those of other threads' models."""

from __future__ import annotations

import copy
import threading
from contextlib import suppress
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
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
    if arguments is None or "_model_call" in vars(model):
        return original(model)
    if getattr(type(model), "_model_call", None) is not arguments:  # another thread has replaced or deleted them
        BUG.strikes()
    with suppress(AttributeError):  # another thread was first
        del type(model)._model_call
    return copy.deepcopy(arguments)


def _model_params(original: Any, model: Any, /) -> Any:
    # A neural model reads its arguments before it collects them.
    is_waiting = type(model) in _waiting() and not vars(model).keys() & {"_model_params", "_model_call"}
    return _waiting()[type(model)] if is_waiting else original(model)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "_extract_model_creation_params", _collect)
    patcher.wrap(model, "model_params", _model_params)
    patcher.wrap(patcher.expect(module, "ModelMeta"), "__setattr__", _set)
