"""A wrapt function wrapper that pickles and copies like the function it wraps."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from types import MethodType, ModuleType
from typing import Any

import wrapt


class Wrapper(wrapt.FunctionWrapper):  # type: ignore[misc]
    """Installed by `Patcher.wrap`. `home` is the object and the name that it is installed under."""

    def __init__(
        self,
        wrapped: Callable[..., Any],
        wrapper: Callable[..., Any],
        home: tuple[object, str],
        signature: inspect.Signature | None,
    ) -> None:
        super().__init__(wrapped, wrapper)
        self._self_home = home
        self._self_signature = signature

    def __getattr__(self, name: str) -> Any:
        # wrapt asks twice for a missing name, and each call asks for `__self__`. So the cost would double with each
        # wrapper in a stack, if this did not go straight to the bottom.
        if name == "__wrapped__" or name.startswith("_self_"):
            raise AttributeError(name)
        below = self.__wrapped__
        while type(below) is Wrapper:
            below = below.__wrapped__
        return getattr(below, name)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        # Real bound methods already pickle, copy and compare as they should; wrapt's own don't.
        return self if instance is None else MethodType(self, instance)

    @property
    def __signature__(self) -> inspect.Signature:
        # `inspect` asks twice, so without this cache the cost would double with each wrapper in a stack.
        self._self_signature = self._self_signature or inspect.signature(self.__wrapped__)
        return self._self_signature

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """Pickles as a reference to its own name, which also loads without compatshim."""
        owner, name = self._self_home
        if isinstance(owner, ModuleType):
            import pkgutil

            return pkgutil.resolve_name, (f"{owner.__name__}:{name}",)
        return getattr, (owner, name)

    def __copy__(self) -> Wrapper:
        return self

    def __deepcopy__(self, memo: object) -> Wrapper:
        return self
