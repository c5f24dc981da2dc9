"""Arrays of labels. There may be millions, so text is sent and sorted at one byte a character where it fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

_BLOCK = 1 << 14


def array_of(labels: list[Any]) -> Any:
    """Strings and integers get a native type, which is quick to sort and to send."""
    if all(isinstance(label, str) for label in labels) or all(isinstance(label, (int, np.integer)) for label in labels):
        return np.array(labels)
    return pd.Series(labels, dtype=object).to_numpy()


def _characters(text: Any) -> Any:
    return np.ascontiguousarray(text).view(np.uint8 if text.dtype.kind == "S" else np.uint32)


def pack(labels: Any) -> Any:
    """Latin-1 text as bytes, which sort in the same order. Labels that really are bytes are held as objects."""
    if labels.dtype.kind != "U" or _characters(labels).max(initial=0) > 255:
        return labels
    return _characters(labels).astype(np.uint8).view(f"S{labels.itemsize // 4}")


def unpack(labels: Any) -> Any:
    return _characters(labels).astype(np.uint32).view(f"U{labels.itemsize}") if labels.dtype.kind == "S" else labels


def joined(arrays: Sequence[Any]) -> Any:
    """One array from several, which may be packed."""
    if len({array.dtype.kind for array in arrays}) > 1:
        arrays = [unpack(array) for array in arrays]
    if len({array.dtype.kind for array in arrays}) > 1:
        arrays = [array.astype(object) for array in arrays]
    return np.concatenate(arrays)


def identical(first: Any, second: Any) -> bool:
    """For arrays of one kind and length. By blocks, so that the first difference ends it."""
    if first.dtype == second.dtype and first.dtype.kind in "SU":
        first, second = _characters(first), _characters(second)
    step = _BLOCK * 16
    return all(np.array_equal(first[at : at + step], second[at : at + step]) for at in range(0, len(first), step))


def as_objects(labels: Any) -> Iterator[Any]:
    """By blocks, so that each label is still in the cache when it is used."""
    return chain.from_iterable(unpack(labels[at : at + _BLOCK]).tolist() for at in range(0, len(labels), _BLOCK))
