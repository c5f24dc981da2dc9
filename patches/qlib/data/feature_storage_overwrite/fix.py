"""Writes over a feature's values, and into a cleared file. A file holds its first position, and then the values."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _write(original: Any, storage: Any, /, data_array: Any, index: int | None = None) -> None:
    if len(data_array) == 0 or not storage.uri.exists():
        original(storage, data_array, index)
        return
    if storage.uri.stat().st_size and (index is None or index > storage.end_index):  # appending works
        original(storage, data_array, index)
        return
    BUG.strikes()
    stored, index = np.fromfile(storage.uri, "<f4"), index or 0
    start, old = int(stored[0]) if len(stored) else index, stored[1:]
    first = min(start, index)
    values = np.full(max(start + len(old), index + len(data_array)) - first, np.nan)
    values[start - first :][: len(old)] = old
    values[index - first :][: len(data_array)] = data_array
    np.r_[first, values].astype("<f4").tofile(storage.uri)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FileFeatureStorage"), "write", _write, expects=["data_array", "index"])
