"""Transforms a series without its hierarchy, and puts that back under the new names where it still holds."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _window_transform(original: Any, series: Any, /, transforms: Any, *args: Any, **kwargs: Any) -> Any:
    if not series.has_hierarchy:
        return original(series, transforms, *args, **kwargs)
    result = original(series.with_hierarchy(None), transforms, *args, **kwargs)
    BUG.strikes()
    first, *others = [transforms] if isinstance(transforms, dict) else transforms
    sources = list(first.get("components", series.components))
    if others or result.width != series.width or set(sources) != set(series.components):
        return result
    names = dict(zip(sources, result.components))
    return result.with_hierarchy(
        {names[child]: [names[parent] for parent in parents] for child, parents in series.hierarchy.items()}
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _window_transform, expects=["transforms"])
