"""Leaves alone a dict that an earlier `ListDataset` holds, if its start would change."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_ORIGIN = "_start_as_given"
"""A period's dict, by id, and the start that was given there. So the dict gets no new key. Pickles drop it."""


def _is_same(period: Any, start: Any) -> bool:
    return isinstance(start, pd.Period) and (period.ordinal, period.freq) == (start.ordinal, start.freq)


def _list_dataset(original: Any, /, data_iter: Any, *args: Any, **kwargs: Any) -> Any:
    is_in_place = (args[3] if len(args) > 3 else kwargs.get("translate")) is None  # translating makes copies
    held = {}

    def entries() -> Iterator[Any]:
        for index, entry in enumerate(data_iter):
            start = entry.get("start") if isinstance(entry, dict) else None
            holder, given = getattr(start, _ORIGIN, (None, None))
            if holder == id(entry):
                held[index], entry = entry, copy.copy(entry)
                entry["start"] = given
            else:  # a period that the script has put in another dict is the start that it means
                given = start
            yield entry
            if is_in_place and start is not None and isinstance(period := entry["start"], pd.Period):
                entry["start"] = pd.Period(ordinal=period.ordinal, freq=period.freq)  # upstream's cache shares `period`
                setattr(entry["start"], _ORIGIN, (id(entry), given))

    dataset = original(entries(), *args, **kwargs)
    for index, entry in held.items():
        if not _is_same(entry["start"], dataset[index]["start"]):
            BUG.strikes()
        elif is_in_place:
            entry.update(dataset[index], start=entry["start"])
            dataset[index] = entry
    return dataset


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "ListDataset", _list_dataset, expects=["data_iter", "translate"])
