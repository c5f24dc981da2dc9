"""Drops the earlier of two columns with one name before NestedDataLoader merges its loaders' frames.

That changes which columns a model is fed, so it acts only on loaders that were built with the patch on.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.marks import Mark
from compatshim.kit.overlay import Overlay

_MARK = Mark("qlib.nested_loader_columns")
_loading: ContextVar[Any] = ContextVar("loading", default=None)


def _on_shared_columns(module: ModuleType, patcher: Patcher, to_drop: Callable[[Any, list[Any]], list[Any]]) -> None:
    """to_drop: given the loader and the columns that two frames share, says which to drop from the earlier one."""

    def load(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> Any:
        with holding(_loading, loader):
            return original(loader, *args, **kwargs)

    def overlay(pandas: Any) -> Overlay:
        def merge(left: Any, right: Any, *args: Any, **kwargs: Any) -> Any:
            loader = _loading.get()
            if loader is not None and isinstance(left, pandas.DataFrame) and isinstance(right, pandas.DataFrame):
                later = set(right.columns)
                shared = [column for column in left.columns if column in later]
                if shared and (dropped := to_drop(loader, shared)):
                    left = left.drop(columns=dropped)
            return pandas.merge(left, right, *args, **kwargs)

        return Overlay(pandas, merge=merge)

    patcher.wrap(patcher.expect(module, "NestedDataLoader"), "load", load)
    patcher.replace(module, "pd", overlay)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def build(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> None:
        original(loader, *args, **kwargs)
        _MARK.put_on(loader)

    def to_drop(loader: Any, shared: list[Any]) -> list[Any]:
        if _MARK.is_on(loader):
            return shared
        _MARK.warn_trained_with_bug()
        return []

    patcher.wrap(patcher.expect(module, "NestedDataLoader"), "__init__", build)
    _on_shared_columns(module, patcher, to_drop)


def notice(module: ModuleType, patcher: Patcher, tell: Callable[..., None]) -> None:
    def watch(loader: Any, shared: list[Any]) -> list[Any]:
        if _MARK.is_on(loader):
            _MARK.warn_patch_is_off()
        else:
            tell()
        return []

    _on_shared_columns(module, patcher, watch)
