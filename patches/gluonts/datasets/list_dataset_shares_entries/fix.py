"""Leaves alone a dict whose start is a period of another frequency, because another dataset may hold it."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_GIVEN = "_start_as_given"  # on the period, so that the dict gets no new key. Pickles and copies drop it


def _is_same(period: Any, start: Any) -> bool:
    return isinstance(start, pd.Period) and (period.ordinal, period.freq) == (start.ordinal, start.freq)


def _list_dataset(original: Any, /, data_iter: Any, *args: Any, **kwargs: Any) -> Any:
    shared = {}

    def entries() -> Iterator[Any]:
        for index, entry in enumerate(data_iter):
            given = entry.get("start") if isinstance(entry, dict) else None
            if isinstance(given, pd.Period):
                shared[index], entry = entry, copy.copy(entry)
                given = entry["start"] = getattr(given, _GIVEN, given)
            yield entry
            if given is not None and isinstance(entry["start"], pd.Period) and entry["start"] is not given:
                setattr(entry["start"], _GIVEN, given)

    if (args[3] if len(args) > 3 else kwargs.get("translate")) is not None:  # translating makes copies
        return original(data_iter, *args, **kwargs)
    dataset = original(entries(), *args, **kwargs)
    for index, entry in shared.items():
        if _is_same(entry["start"], dataset[index]["start"]):
            entry.update(dataset[index])
            dataset[index] = entry
        else:
            BUG.strikes()
    return dataset


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "ListDataset", _list_dataset, expects=["data_iter", "translate"])
