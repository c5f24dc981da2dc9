"""Caches a dataset's properties under a weak reference, because lru_cache keeps every dataset and its tensors alive."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Patcher

from ..._modules import defined_in

_CACHED = (
    "lagged_variables",
    "lagged_targets",
    "min_lag",
    "max_lag",
    "target_names",
    "_group_ids",
    "_group_ids_mapping",
)


def _weakly_cached(compute: Callable[[Any], Any]) -> Callable[..., Any]:
    values: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()

    def get(original: Any, dataset: Any) -> Any:
        if dataset not in values:
            values[dataset] = compute(dataset)
        return values[dataset]

    return get


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        for name in _CACHED:
            patcher.wrap(dataset_class, name, _weakly_cached(patcher.expect(dataset_class, name).fget.__wrapped__))
