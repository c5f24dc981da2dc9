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
from compatshim.kit.marks import RECORD, Mark, block
from compatshim.kit.overlay import Overlay

from .._fitted.feed import CORRECTED, CORRECTED_AS_SAVED, HAS_BUG, Feed
from .old_names import check, watched

BUG = Bug(__name__)


class _Columns(Feed):
    acts_in_loading = True
    old_models_had_bug = True  # the patch was opt-in


_MARK = Mark("qlib.nested_loader_columns")
_FEED = _Columns(_MARK.patch_id, BUG)
guard = _FEED.guard
_loading: ContextVar[Any] = ContextVar("loading", default=None)


def _build(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> None:
    original(loader, *args, **kwargs)
    _MARK.record_fit(loader)


def _load(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> Any:
    dropped: list[Any] = []
    with holding(_loading, (loader, dropped)):
        frame = original(loader, *args, **kwargs)
    return watched(frame, dropped) if dropped else frame


def _without_shared_columns(loader: Any, dropped: list[Any], earlier: Any, later: Any) -> Any:
    later_columns = set(later.columns)
    shared = [column for column in earlier.columns if column in later_columns]
    if not shared:
        return earlier
    if not _MARK.was_fitted_with(loader):
        _MARK.warn_trained_with_bug()
        _FEED.note(HAS_BUG)
        return earlier
    BUG.strikes()
    _FEED.note(CORRECTED if RECORD in vars(loader) else CORRECTED_AS_SAVED)  # 0.2.0 left a mark, and no record
    _MARK.require(loader)
    dropped += shared
    return earlier.drop(columns=shared)


def _overlay(pandas: Any) -> Overlay:
    def merge(left: Any, right: Any, *args: Any, **kwargs: Any) -> Any:
        loading = _loading.get()
        if loading is not None and isinstance(left, pandas.DataFrame) and isinstance(right, pandas.DataFrame):
            left = _without_shared_columns(loading[0], loading[1], left, right)
        return pandas.merge(left, right, *args, **kwargs)

    return Overlay(pandas, merge=merge)


def apply(module: ModuleType, patcher: Patcher) -> None:
    nested = patcher.expect(module, "NestedDataLoader")
    patcher.wrap(nested, "__init__", _build)
    patcher.wrap(nested, "load", _load)
    _MARK.after_revert(patcher, nested, partial(block, uses=["load"]))
    patcher.replace(module, "pd", _overlay)


def _select(original: Any, /, df: Any, *args: Any, **kwargs: Any) -> Any:
    check(df, *args, *kwargs.values())
    return original(df, *args, **kwargs)


def check_groups(module: ModuleType, patcher: Patcher) -> None:
    name = "get_group_columns" if module.__name__.endswith(".processor") else "fetch_df_by_col"
    patcher.wrap(module, name, _select, expects=["df"])
