"""Finds and changes the classes that moved between releases. Each old module is now a package that re-exports them."""

from __future__ import annotations

import functools
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from compatshim import Patcher

DATASET_MODULES = ["pytorch_forecasting.data.timeseries", "pytorch_forecasting.data.timeseries._timeseries"]
METRIC_MODULES = ["pytorch_forecasting.metrics.base_metrics", "pytorch_forecasting.metrics.base_metrics._base_metrics"]


def defined_in(module: ModuleType, patcher: Patcher, name: str) -> Any:
    """The class of this name, or None if `module` only re-exports it."""
    found = patcher.expect(module, name)
    return found if found.__module__ == module.__name__ else None


def around_samples(patcher: Patcher, dataset_class: type[Any], around: Callable[[Any, Any, Any], Any]) -> None:
    """As `wrap` of `__getitem__`, but with a plain function. Stacked wrappers cost as much as reading the sample."""

    def make(original: Any) -> Any:
        @functools.wraps(original)
        def __getitem__(self: Any, idx: Any) -> Any:
            return around(original, self, idx)

        return __getitem__

    patcher.expect(dataset_class, "__getitem__", ["idx"])
    patcher.replace(dataset_class, "__getitem__", make)
