"""Gives load_from_checkpoint the argument that it removes for older Lightning, which never sees it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    return original(*args, **{"weights_only": None, **kwargs})


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "BaseModel"), "load_from_checkpoint", _load)
