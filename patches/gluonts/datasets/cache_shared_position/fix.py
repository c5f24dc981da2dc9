"""Gives each reader of a `Cached` its own position, so that it also sees what other readers have fetched."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from threading import RLock
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

from compatshim import Patcher

# A lock for each cache that is being read. On the cache itself, it would keep that from being pickled.
_locks: WeakValueDictionary[int, Any] = WeakValueDictionary()
_making_lock = RLock()


def _rest(cached: Any) -> Iterator[Any]:
    yield from islice(cached.iterable, len(cached.consumed), None)


def _fetch(cached: Any) -> bool:
    """Cache one more element, if there is one."""
    try:
        cached.consumed.append(next(cached.provider))
    except StopIteration:
        return False
    except BaseException:
        # The provider has now ended, or skipped an element. The next reader would take that for the whole dataset.
        if not isinstance(cached.iterable, Iterator):
            cached.provider = _rest(cached)
        raise
    return True


def _iterate(original: Any, cached: Any) -> Iterator[Any]:
    with _making_lock:
        lock = _locks.setdefault(id(cached.consumed), RLock())
    position = 0
    while True:
        if position >= len(cached.consumed):
            with lock:
                if position >= len(cached.consumed) and not _fetch(cached):
                    return
        yield cached.consumed[position]
        position += 1


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cached"), "__iter__", _iterate)
