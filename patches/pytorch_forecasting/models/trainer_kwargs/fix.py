"""Gives predict a copy of the trainer's settings, because it stores its own callback in the dict that it gets."""

from __future__ import annotations

import inspect
from collections import deque
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)

# The last few dicts that predict was given. A dict takes no weak reference, and the id of a freed one is reused.
_used: deque[Any] = deque(maxlen=8)


def _watch(given: Any) -> None:
    """Strike if the dict has callbacks, or the library would have left its own there in an earlier call."""
    if "callbacks" in given or any(given is each for each in tuple(_used)):
        BUG.strikes()
    elif isinstance(given.get("strategy", ""), str):  # a strategy object would keep its model in memory
        _used.append(given)


class _Settings(dict[str, Any]):
    """predict adds its own callback with `setdefault`, which a plain dict ignores if it has callbacks already."""

    def setdefault(self, key: str, default: Any = None) -> Any:
        if key == "callbacks":
            self[key] = default
        return super().setdefault(key, default)


def _predict(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    if (given := call.arguments.get("trainer_kwargs")) is not None:
        _watch(given)
    settings = _Settings(given or {})
    callbacks = settings.get("callbacks") or []
    settings["callbacks"] = list(callbacks) if isinstance(callbacks, (list, tuple)) else [callbacks]
    call.arguments["trainer_kwargs"] = settings
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is not None:
        patcher.wrap(base, "predict", _predict, expects=["trainer_kwargs"])
