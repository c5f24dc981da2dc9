"""Passes a value from an outer wrapper to an inner one, past upstream code that knows nothing of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    """Set `variable` for the length of a block, in this thread alone."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def flag_during(flag: ContextVar[bool]) -> Callable[..., Any]:
    """A wrapper that sets `flag` for the length of each call."""

    def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        with holding(flag, True):
            return original(*args, **kwargs)

    return call
