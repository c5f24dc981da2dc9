"""Lets the training loader be pickled, so that it can reach spawned ranks. The pickle names nothing of compatshim's."""

from __future__ import annotations

import gc
from collections.abc import Generator, Iterator
from itertools import islice, starmap
from types import GeneratorType, ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)

_DICT_ITEMS: type[Any] = type({}.items())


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
        BUG.strikes()
        return iter, (self._cyclic,)


def _stream(original: Any, cyclic: Any) -> Any:
    stream = original(cyclic)
    return _Stream(stream, cyclic) if isinstance(stream, GeneratorType) else stream


def _copy(dataset: Any) -> Any:
    """An ordinary shallow copy. Without this method, `copy.copy` would go through our `__reduce_ex__`."""
    return stand_in(dataset)


class _Rest:
    """Pickles as an iterator over what a cache has yet to read."""

    def __init__(self, iterable: Any, position: int) -> None:
        self._iterable, self._position = iterable, position

    def __reduce__(self) -> tuple[Any, ...]:
        return islice, (self._iterable, self._position, None)


def _generators_in(iterator: Any) -> list[Any]:
    if isinstance(iterator, (map, filter, starmap, islice, tuple)):  # a map keeps its sources in a tuple
        return [generator for part in gc.get_referents(iterator) for generator in _generators_in(part)]
    return [iterator] if isinstance(iterator, GeneratorType) else []


def _with_fields(reduced: Any, **fields: Any) -> Any:
    """Replace fields that can't be pickled. A subclass that pickles in its own way is left alone."""
    if len(reduced) < 3 or not isinstance(reduced[2], dict) or not fields.keys() <= reduced[2].keys():
        return reduced
    BUG.strikes()
    return (*reduced[:2], {**reduced[2], **fields}, *reduced[3:])


def _reduce_pairs(original: Any, pairs: Any, protocol: int) -> Any:
    """A PandasDataset keeps a dict of frames as a view, which can't be pickled."""
    reduced = original(pairs, protocol)
    return _with_fields(reduced, iterable=list(pairs.iterable)) if isinstance(pairs.iterable, _DICT_ITEMS) else reduced


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Cyclic"), "stream", _stream)
    pairs_class = patcher.expect(module, "StarMap")
    patcher.wrap(pairs_class, "__reduce_ex__", _reduce_pairs)
    patcher.add(pairs_class, "__copy__", _copy)
    cached_class = patcher.expect(module, "Cached")

    def reduce(original: Any, cached: Any, protocol: int) -> Any:
        """The entries that are cached go along, because the script may have changed them, or their file."""
        reduced, generators = original(cached, protocol), _generators_in(vars(cached).get("provider"))
        if not generators or isinstance(cached.iterable, Iterator):
            return reduced
        if type(cached).__post_init__ is not cached_class.__post_init__:  # it may provide other entries
            return reduced
        is_full = all(generator.gi_frame is None for generator in generators)
        return _with_fields(reduced, provider=iter(()) if is_full else _Rest(cached.iterable, len(cached.consumed)))

    patcher.wrap(cached_class, "__reduce_ex__", reduce)
    patcher.add(cached_class, "__copy__", _copy)
