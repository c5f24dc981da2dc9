"""Recognises a library's classes by name, which needs no import and also holds for classes from before a reload."""

from typing import Any


def descends_from(cls: type[Any], package: str, *names: str) -> bool:
    """Whether `cls` is, or inherits from, a class of `package`, with one of these names if any are given."""
    return any(
        (not names or base.__name__ in names) and base.__module__.startswith(f"{package}.") for base in cls.__mro__
    )
