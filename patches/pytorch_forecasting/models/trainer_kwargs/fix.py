"""Gives predict a copy of the trainer's settings, because it stores its own callback in the dict that it gets."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._base import base_model_in


class _Settings(dict[str, Any]):
    """predict offers your callbacks plus its own as a mere default. This takes the offer."""

    def setdefault(self, key: str, default: Any = None) -> Any:
        if key == "callbacks":
            self[key] = default
        return super().setdefault(key, default)


def _predict(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    settings = _Settings(call.arguments.get("trainer_kwargs") or {})
    callbacks = settings.get("callbacks") or []
    settings["callbacks"] = list(callbacks) if isinstance(callbacks, (list, tuple)) else [callbacks]
    call.arguments["trainer_kwargs"] = settings
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is not None:
        patcher.wrap(base, "predict", _predict, expects=["trainer_kwargs"])
