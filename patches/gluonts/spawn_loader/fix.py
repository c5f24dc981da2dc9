"""Lets the training loader be pickled, so that it can reach spawned ranks. The pickle names nothing of compatshim's."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from types import GeneratorType, ModuleType
from typing import Any

from compatshim import Patcher


class _Stream(Generator[Any, Any, Any]):
    """The generator of a `Cyclic`, and the `Cyclic` to make it from again."""

    def __init__(self, generator: Any, cyclic: Any) -> None:
        self._generator, self._cyclic, self._started = generator, cyclic, False

    def send(self, value: Any) -> Any:
        self._started = True
        return self._generator.send(value)

    def throw(self, *args: Any) -> Any:
        self._started = True
        return self._generator.throw(*args)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._started:  # its position would be lost
            raise TypeError("cannot pickle 'generator' object")
        return iter, (self._cyclic,)


def _stream(original: Any, cyclic: Any) -> Any:
    stream = original(cyclic)
    return _Stream(stream, cyclic) if isinstance(stream, GeneratorType) else stream


def _copy(cached: Any) -> Any:
    """A shallow copy still shares the cache. Without this method, it would follow `__reduce_ex__`."""
    twin = object.__new__(type(cached))
    vars(twin).update(vars(cached))
    return twin


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cyclic"), "stream", _stream)
    cached_class = patcher.expect(module, "Cached")

    def reduce(original: Any, cached: Any, protocol: int) -> Any:
        holds_generator = isinstance(vars(cached).get("provider"), GeneratorType)
        if type(cached) is cached_class and holds_generator and not isinstance(cached.iterable, Iterator):
            return cached_class, (cached.iterable,)
        return original(cached, protocol)

    patcher.wrap(cached_class, "__reduce_ex__", reduce)
    patcher.add(cached_class, "__copy__", _copy)
