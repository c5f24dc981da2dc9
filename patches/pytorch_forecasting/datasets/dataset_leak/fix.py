"""Caches a dataset's properties under a weak reference, because lru_cache keeps every dataset and its tensors alive."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)
_CACHED = (
    "lagged_variables",
    "lagged_targets",
    "min_lag",
    "max_lag",
    "target_names",
    "_group_ids",
    "_group_ids_mapping",
)


class _Datasets:
    """Strikes when a new dataset comes after another was freed. The library would then hold both in memory."""

    def __init__(self) -> None:
        self.alive: WeakSet[Any] = WeakSet()
        self.last_count = 0

    def add(self, dataset: Any) -> None:
        if dataset not in self.alive:
            if len(self.alive) < self.last_count:
                BUG.strikes()
            self.alive.add(dataset)
            self.last_count = len(self.alive)


def _weakly_cached(compute: Callable[[Any], Any], datasets: _Datasets) -> Callable[..., Any]:
    values: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()

    def get(original: Any, dataset: Any) -> Any:
        if dataset not in values:
            datasets.add(dataset)
            values[dataset] = compute(dataset)
        return values[dataset]

    return get


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        datasets = _Datasets()
        for name in _CACHED:
            compute = patcher.expect(dataset_class, name).fget.__wrapped__
            patcher.wrap(dataset_class, name, _weakly_cached(compute, datasets))
