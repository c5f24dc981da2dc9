"""Passes on the options of `serde.dataclass(...)`, which it drops in favour of a frozen class that can't be built."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _dataclass(original: Any, /, cls: Any = None, **options: Any) -> Any:
    if cls is not None:
        return original(cls, **options)
    if not options.get("frozen"):  # a frozen class fails with the patch too
        BUG.strikes()
    return partial(original, **options)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "dataclass", _dataclass, expects=["cls"])
