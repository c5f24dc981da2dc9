"""Hands NestedDataLoader a shallow copy of the first frame, the only one that it changes."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._frames import is_plain_frame

BUG = Bug(__name__)


class _Copying:
    """Stands in for a loader during one call."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader
        self.own: Any = None
        self.copy: Any = None

    def load(self, *args: Any, **kwargs: Any) -> Any:
        self.own = self._loader.load(*args, **kwargs)
        self.copy = self.own.copy(deep=False) if is_plain_frame(self.own) else self.own
        return self.copy

    def has_saved_a_column(self) -> bool:
        holders = self._loader, getattr(self._loader, "handlers", None)
        is_kept = any(each is self.own for holder in holders for each in getattr(holder, "__dict__", {}).values())
        return is_kept and self.copy.shape != self.own.shape


def _load(original: Any, nested: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(nested.data_loader_l) < 2:
        return original(nested, *args, **kwargs)
    first, *others = nested.data_loader_l
    copying = _Copying(first)
    frame = original(stand_in(nested, data_loader_l=[copying, *others]), *args, **kwargs)
    if copying.has_saved_a_column():
        BUG.strikes()
    return frame


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "NestedDataLoader"), "load", _load)
