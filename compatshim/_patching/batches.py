"""Lets the many changes of one `apply()` or `revert()` share the result of a slow search."""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_by_thread: dict[int, dict[object, Any]] = {}


@contextmanager
def batch() -> Iterator[None]:
    """None of the user's code runs in this thread meanwhile, so what was found stays true."""
    is_outermost = get_ident() not in _by_thread
    _by_thread.setdefault(get_ident(), {})
    try:
        yield
    finally:
        if is_outermost:
            del _by_thread[get_ident()]


def findings() -> dict[object, Any] | None:
    """Where to keep a result until the batch ends. None outside one."""
    return _by_thread.get(get_ident())
