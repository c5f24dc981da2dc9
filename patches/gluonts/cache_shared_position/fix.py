"""Gives each reader of a `Cached` its own position, so that it also sees what other readers have fetched."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Patcher

_END = object()


def _iterate(original: Any, cached: Any) -> Iterator[Any]:
    position = 0
    while True:
        if position >= len(cached.consumed):
            element = next(cached.provider, _END)
            if element is _END:
                return
            cached.consumed.append(element)
        else:
            element = cached.consumed[position]
        position += 1
        yield element


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cached"), "__iter__", _iterate)
