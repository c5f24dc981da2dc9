"""Passes on the options of `serde.dataclass(...)`, which it drops in favour of a frozen class that can't be built."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _dataclass(original: Any, /, cls: Any = None, **options: Any) -> Any:
    return partial(original, **options) if cls is None else original(cls, **options)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "dataclass", _dataclass, expects=["cls"])
