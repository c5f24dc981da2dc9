"""Changes an object for the length of one call. A copy would not do: Qlib's models lose their private attributes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def attribute(holder: object, name: str, value: object) -> Iterator[None]:
    """Give the object this attribute within the block."""
    state = vars(holder)
    before = {name: state[name]} if name in state else {}
    state[name] = value
    try:
        yield
    finally:
        state.update(before)
        if not before:
            del state[name]
