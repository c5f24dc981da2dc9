"""Fills `Cached` only from a complete pass, because it serves any cache that isn't empty as the whole dataset."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _iterate(original: Any, cached: Any) -> Iterator[Any]:
    if cached.cache:
        yield from original(cached)
        return
    read = []
    for element in cached.iterable:
        read.append(element)
        yield element
    if not cached.cache:  # another pass may have finished meanwhile
        cached.cache.extend(read)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cached"), "__iter__", _iterate)
