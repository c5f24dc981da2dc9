"""Counts the lines' offsets in 64 bits."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_LARGEST = np.iinfo(np.int16).max


def _offsets(original: Any, lines: Any, /) -> Any:
    with lines.open() as file:
        lengths = np.fromiter(map(len, file), np.int64)
    return np.cumsum(lengths) - lengths


def _get(original: Any, lines: Any, /, idx: Any) -> Any:
    result = original(lines, idx)
    if isinstance(idx, slice) and len(result) and result.line_starts[result.start] > _LARGEST:  # an index is sliced too
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(lines := patcher.expect(module, "JsonLinesFile"), "_line_starts", _offsets)
    patcher.wrap(lines, "__getitem__", _get, expects=["idx"])
