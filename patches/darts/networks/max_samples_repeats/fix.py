"""Lowers max_samples_per_ts to the number of windows in the longest series, so that it is only a limit."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _init(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
    original(dataset, *args, **kwargs)
    targets = dataset.target_series if hasattr(dataset, "target_series") else dataset.series
    starts = max(map(len, targets), default=0) - dataset.size_of_both_chunks + 1
    windows = len(range(0, starts, getattr(dataset, "stride", 1)))
    if 0 < windows < dataset.max_samples_per_ts:
        BUG.strikes()
        dataset.max_samples_per_ts = windows
        dataset.ideal_nr_samples = windows * len(targets)


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = "GenericShiftedDataset" if hasattr(module, "GenericShiftedDataset") else "ShiftedTorchTrainingDataset"
    patcher.wrap(patcher.expect(module, name), "__init__", _init, expects=["max_samples_per_ts"])
