"""Gives each reader of a `Cached` its own position, so that it also sees what other readers have fetched."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from threading import RLock
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

from compatshim import Bug, Patcher

BUG = Bug(__name__)

# One lock for each cache that is being read. Kept here, because a cache that held a lock could not be pickled.
_locks: WeakValueDictionary[int, Any] = WeakValueDictionary()
_making_lock = RLock()


def _rest(cached: Any) -> Iterator[Any]:
    """Read on from where an error interrupted the cache."""
    BUG.strikes()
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
    position, fetched_at, has_missed = 0, None, False
    while True:
        if position >= len(cached.consumed):
            with lock:
                if position < len(cached.consumed):  # another thread was fetching it
                    fetched_at = -1
                elif _fetch(cached):
                    fetched_at = position
                else:
                    return
        # Once upstream's reader has begun to fetch, it misses every element that another reader fetches.
        if fetched_at not in (None, position) and not has_missed:
            has_missed = True
            BUG.strikes()
        yield cached.consumed[position]
        position += 1


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cached"), "__iter__", _iterate)
