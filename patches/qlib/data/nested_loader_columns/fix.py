"""Drops the earlier of two columns with one name before NestedDataLoader merges its loaders' frames.

That changes which columns a model is fed, so it acts only on loaders that were built with the patch on.
"""

from __future__ import annotations

from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.marks import Mark, block
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)

_MARK = Mark("qlib.nested_loader_columns")
_loading: ContextVar[Any] = ContextVar("loading", default=None)


def _build(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> None:
    original(loader, *args, **kwargs)
    _MARK.put_on(loader)


def _load(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_loading, loader):
        return original(loader, *args, **kwargs)


def _without_shared_columns(loader: Any, earlier: Any, later: Any) -> Any:
    later_columns = set(later.columns)
    shared = [column for column in earlier.columns if column in later_columns]
    if not shared:
        return earlier
    if not _MARK.is_on(loader):
        _MARK.warn_trained_with_bug()
        return earlier
    BUG.strikes()
    _MARK.require(loader)
    return earlier.drop(columns=shared)


def _overlay(pandas: Any) -> Overlay:
    def merge(left: Any, right: Any, *args: Any, **kwargs: Any) -> Any:
        loader = _loading.get()
        if loader is not None and isinstance(left, pandas.DataFrame) and isinstance(right, pandas.DataFrame):
            left = _without_shared_columns(loader, left, right)
        return pandas.merge(left, right, *args, **kwargs)

    return Overlay(pandas, merge=merge)


def apply(module: ModuleType, patcher: Patcher) -> None:
    nested = patcher.expect(module, "NestedDataLoader")
    patcher.wrap(nested, "__init__", _build)
    patcher.wrap(nested, "load", _load)
    _MARK.after_revert(patcher, nested, partial(block, uses=["load"]))
    patcher.replace(module, "pd", _overlay)
