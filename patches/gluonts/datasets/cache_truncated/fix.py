"""Fills `Cached` only from a complete pass, because it serves any cache that isn't empty as the whole dataset."""

from __future__ import annotations

import weakref
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)

# For each cache, by id: how many elements upstream's code would have put in it. Used only to tell when the bug strikes.
_upstream_lengths: dict[int, int] = {}


def _iterate(original: Any, cached: Any) -> Iterator[Any]:
    key = id(cached)
    if cached.cache:
        if _upstream_lengths.get(key, 0) not in (0, len(cached.cache)):
            BUG.strikes()
        yield from original(cached)
        return
    if key not in _upstream_lengths:
        _upstream_lengths[key] = 0
        weakref.finalize(cached, _upstream_lengths.pop, key, None)
    upstream_would_fill = _upstream_lengths[key] == 0
    read: list[Any] = []
    for element in cached.iterable:
        if not upstream_would_fill and len(read) == _upstream_lengths[key]:  # upstream's pass would have ended here
            BUG.strikes()
        read.append(element)
        yield element
        if upstream_would_fill:
            _upstream_lengths[key] += 1
    if not cached.cache:  # another pass may have finished meanwhile
        cached.cache.extend(read)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cached"), "__iter__", _iterate)
