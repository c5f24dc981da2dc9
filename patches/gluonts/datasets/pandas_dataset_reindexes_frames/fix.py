"""Has PandasDataset make each entry from a shallow copy, because it indexes and sorts the frame in place.

The copy is made ahead of `_pair_to_dataentry`, so that a subclass's version still sees its frame indexed and sorted.
"""

from __future__ import annotations

from itertools import starmap
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from .._frames import was_reindexed

BUG = Bug(__name__)


def _would_change(dataset: Any, frame: Any) -> bool:
    if not isinstance(frame, pd.DataFrame):
        return False
    is_sorted_in_place = isinstance(frame.index, pd.PeriodIndex) and not dataset.assume_sorted
    return bool(dataset.timestamp) or (is_sorted_in_place and not frame.index.is_monotonic_increasing)


def apply(module: ModuleType, patcher: Patcher) -> None:
    dataset_class = patcher.expect(module, "PandasDataset")
    patcher.expect(dataset_class, "_pair_to_dataentry", ["item_id", "df"])

    def iterate(original: Any, entries: Any) -> Any:
        dataset = getattr(entries.fn, "__self__", None)
        if not isinstance(dataset, dataset_class) or entries is not vars(dataset).get("_data_entries"):
            return original(entries)

        has_struck = False

        def make_entry(item_id: Any, frame: Any) -> Any:
            nonlocal has_struck
            if not _would_change(dataset, frame):
                return entries.fn(item_id, frame)
            copy = frame.copy(deep=False)
            try:
                return entries.fn(item_id, copy)
            finally:
                if not has_struck and was_reindexed(copy, frame):
                    has_struck = True
                    BUG.strikes()

        return starmap(make_entry, entries.iterable)

    patcher.wrap(patcher.expect(module, "StarMap"), "__iter__", iterate)
