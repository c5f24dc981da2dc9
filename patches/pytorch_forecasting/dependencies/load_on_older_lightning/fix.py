"""Gives load_from_checkpoint the argument that it removes for older Lightning, which never sees it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "weights_only" not in kwargs:
        BUG.strikes()
    return original(*args, **{"weights_only": None, **kwargs})


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "BaseModel"), "load_from_checkpoint", _load)
