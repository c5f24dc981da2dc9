"""Stops a script that still uses the _x and _y names. pandas would raise a bare KeyError, or skip a renaming."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

import pandas as pd

from compatshim import PatchError

from ..._frames import ActsAsPlain, is_plain_frame

_ID = "qlib.nested_loader_columns"


def _names_in(key: Any) -> Iterator[str]:
    if isinstance(key, str):
        yield key
    elif isinstance(key, (tuple, list, dict)):
        for each in key:
            yield from _names_in(each)


def check(frame: Any, *keys: Any) -> None:
    """Raise if one of the keys names columns that this frame has lost to the patch."""
    for name in _names_in(keys) if isinstance(frame, _Joined) else ():
        if name in frame._old_names and not any(name in _names_in(column) for column in frame.columns):
            raise PatchError(
                f"There is no column {name!r}. With the patch {_ID}, NestedDataLoader keeps the later of two columns "
                f"with one name, and adds no suffix. Use {name[:-2]!r}, or give the two columns different names. To "
                f"keep the suffixes, as a model that was trained on them needs, set COMPATSHIM_DISABLE={_ID}"
            )


class _Joined(ActsAsPlain, pd.DataFrame):  # type: ignore[misc]
    """Frames that are derived from it have its class. It is saved as a plain frame."""

    _old_names: frozenset[str] = frozenset()

    @property
    def _constructor(self) -> Any:
        return type(self)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return pd.DataFrame, (), self.__getstate__()

    def __getitem__(self, key: Any) -> Any:
        check(self, key)
        return super().__getitem__(key)

    def __getattr__(self, name: str) -> Any:
        if name in self._old_names:
            check(self, name)
        return super().__getattr__(name)

    def xs(self, key: Any, *args: Any, **kwargs: Any) -> Any:
        check(self, key)
        return super().xs(key, *args, **kwargs)

    def drop(self, *args: Any, **kwargs: Any) -> Any:
        check(self, *args, *kwargs.values())
        return super().drop(*args, **kwargs)

    def rename(self, *args: Any, **kwargs: Any) -> Any:
        check(self, *args, *kwargs.values())
        return super().rename(*args, **kwargs)


@cache
def _class_for(names: frozenset[str]) -> Any:
    return type("DataFrame", (_Joined,), {"_old_names": names})


def watched(frame: Any, shared: list[Any]) -> Any:
    """The same frame, aware of the names that pandas would have given to the groups of these shared columns."""
    if not is_plain_frame(frame):
        return frame
    names = {f"{name}_{side}" for name in _names_in(shared) for side in "xy"}
    return _class_for(frozenset(names.union(getattr(type(frame), "_old_names", ()))))(frame)
