"""Wraps methods of Ray and Dask. The wrappers stay, and pass calls on while there is nothing to send."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any


def wrap(owner: object, name: str, wrapper: Callable[..., Any]) -> None:
    """Have a method, or a module's function, call `wrapper(original, ...)`."""
    original = getattr(owner, name)

    def method(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        return await wrapper(original, *args, **kwargs)

    setattr(owner, name, functools.wraps(original)(coroutine if inspect.iscoroutinefunction(wrapper) else method))
