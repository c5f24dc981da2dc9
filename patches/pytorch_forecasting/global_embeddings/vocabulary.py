"""A categorical column's labels and codes. Held as arrays, since there may be millions."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

UNKNOWN = -1

# For each encoder, the classes that were read and what they gave.
_known: WeakKeyDictionary[Any, tuple[dict[Any, int], Vocabulary]] = WeakKeyDictionary()


def _array(labels: list[Any]) -> Any:
    """Strings and integers get a native type, which is quick to sort and to send."""
    if all(isinstance(label, str) for label in labels) or all(isinstance(label, (int, np.integer)) for label in labels):
        return np.array(labels)
    return pd.Series(labels, dtype=object).to_numpy()


def _raw(strings: Any) -> Any:
    return np.ascontiguousarray(strings).view(np.uint32)


def _unpack(characters: Any, dtype: Any, numbers: Any, nan_label: Any) -> Vocabulary:
    return Vocabulary(characters.astype(np.uint32).view(dtype), numbers, nan_label)


class Vocabulary:
    """`labels[i]` has the code `numbers[i]`. The NaN class, if any, has code 0 and is not among them."""

    def __init__(self, labels: Any, numbers: Any = None, nan_label: Any = None) -> None:
        self.labels, self.nan_label, self.has_nan = labels, nan_label, nan_label is not None
        self.size, self._in_order = len(labels) + self.has_nan, numbers is None
        self.numbers = np.arange(self.has_nan, self.size) if numbers is None else numbers
        self._codes_of_parts: list[tuple[Any, Any]] = []

    def __reduce__(self) -> tuple[Any, ...]:
        numbers = None if self._in_order else self.numbers
        if self.labels.dtype.kind == "U" and _raw(self.labels).max(initial=0) < 256:  # a quarter as much to send
            return _unpack, (_raw(self.labels).astype(np.uint8), self.labels.dtype, numbers, self.nan_label)
        return Vocabulary, (self.labels, numbers, self.nan_label)

    def remember_for(self, encoder: Any) -> None:
        """Note that `encoder` has these labels, which spares reading and comparing them again."""
        _known[encoder] = encoder.classes_, self

    @classmethod
    def of(cls, encoder: Any) -> Vocabulary | None:
        """None for anything but a fitted NaNLabelEncoder."""
        classes = vars(encoder).get("classes_") if hasattr(encoder, "add_nan") else None
        if not isinstance(classes, dict) or not classes:
            return None
        read, vocabulary = _known.get(encoder, (None, None))
        if vocabulary is None or read is not classes or vocabulary.size != len(classes):
            first, last, vector = next(iter(classes)), next(reversed(classes)), vars(encoder).get("classes_vector_", ())
            skip = int(bool(encoder.add_nan))
            usable = isinstance(last, str) and len(vector) == len(classes) and vector[-1] == last
            labels = vector[skip:] if usable else _array(list(classes)[skip:])
            in_order = usable and classes[last] == len(classes) - 1  # the vector is indexed by code
            numbers = None if in_order else np.array(list(classes.values())[skip:], np.int64)
            vocabulary = cls(labels, numbers, first if skip else None)
            vocabulary.remember_for(encoder)
        return vocabulary

    @classmethod
    def numbered(cls, labels: Iterable[Any], nan_label: Any) -> Vocabulary:
        """The distinct labels in sorted order, as an encoder fitted on them all would have them."""
        return cls.union([cls(_array(list(labels)), nan_label=nan_label)])

    @classmethod
    def union(cls, parts: Sequence[Vocabulary]) -> Vocabulary:
        arrays, nan_label = [part.labels for part in parts], parts[0].nan_label
        alike = len({array.dtype.kind for array in arrays}) == 1
        labels = np.concatenate(arrays if alike else [array.astype(object) for array in arrays])
        try:
            order = np.argsort(labels, kind="stable")  # quick for a few sorted runs
        except TypeError:
            order = np.argsort([f"{type(label).__name__} {label}" for label in labels], kind="stable")
        labels = labels.take(order)
        is_new = np.ones(len(labels), bool)
        is_new[1:] = labels[1:] != labels[:-1]
        is_nan = labels == nan_label if isinstance(nan_label, str) and labels.dtype.kind in "UO" else False
        is_new &= ~np.asarray(is_nan)
        codes = np.empty(len(labels), np.int64)
        codes[order] = np.where(is_nan, 0, np.cumsum(is_new) - (nan_label is None))
        union = cls(labels if is_new.all() else labels[is_new], nan_label=nan_label)
        union._codes_of_parts = list(zip(arrays, np.split(codes, np.cumsum([len(array) for array in arrays]))))
        return union

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vocabulary):
            return NotImplemented
        if self is other or (self.has_nan, self.size) != (other.has_nan, other.size):
            return self is other
        if self.labels.dtype.kind == other.labels.dtype.kind and np.array_equal(self.numbers, other.numbers):
            if self.labels.dtype == other.labels.dtype and self.labels.dtype.kind == "U":
                return bool(np.array_equal(_raw(self.labels), _raw(other.labels)))
            return bool(np.array_equal(self.labels, other.labels))
        return bool(np.array_equal(other.codes_of(self.labels), self.numbers))

    @cached_property
    def classes(self) -> dict[Any, int]:
        """As NaNLabelEncoder holds them."""
        classes = {self.nan_label: 0}  # a key that is no string makes a dict keep its hashes, and so grow faster
        if not self.has_nan:
            del classes[None]
        codes = range(self.has_nan, self.size) if self._in_order else self.numbers.tolist()
        classes.update(zip(self.labels.tolist(), codes))
        return classes

    @cached_property
    def _vector(self) -> Any:
        if self.labels.dtype.kind == "U" and not self.has_nan:
            return self.labels
        return np.array(list(self.classes))

    def codes_of(self, labels: Any) -> Any:
        """The code of each label in an array, or UNKNOWN."""
        for part, codes in [(self.labels, self.numbers), *self._codes_of_parts]:
            if part is labels:
                return codes
        return np.fromiter(map(self.classes.get, labels.tolist(), repeat(UNKNOWN)), np.int64, len(labels))

    def labels_of(self, codes: Any) -> Any:
        positions = np.full(int(self.numbers.max(initial=0)) + 1, len(self.labels))
        positions[self.numbers] = np.arange(len(self.labels))
        return np.append(self.labels.astype(object), self.nan_label)[positions[codes]]

    def covers(self, other: Vocabulary) -> bool:
        return UNKNOWN not in self.codes_of(other.labels)

    def extended(self, other: Vocabulary) -> Vocabulary:
        """With the labels that only `other` has added at the end, so that no code changes."""
        extra = other.labels[self.codes_of(other.labels) == UNKNOWN]
        if not len(extra):
            return self
        numbers = self.numbers.max(initial=self.has_nan - 1) + 1 + np.arange(len(extra))
        return Vocabulary(
            _array([*self.labels.tolist(), *extra.tolist()]), np.append(self.numbers, numbers), self.nan_label
        )

    def translation(self, new: Vocabulary) -> Any:
        """An array from this vocabulary's codes to `new`'s, with UNKNOWN for a label that `new` lacks."""
        table = np.full(int(self.numbers.max(initial=0)) + 1, UNKNOWN)
        table[self.numbers] = new.codes_of(self.labels)
        if self.has_nan:
            table[0] = 0 if new.has_nan else new.classes.get(self.nan_label, UNKNOWN)
        return table

    def encoder(self, template: Any) -> Any:
        """A copy of `template` with these labels."""
        encoder = copy.copy(template)
        encoder.add_nan, encoder.classes_, encoder.classes_vector_ = self.has_nan, self.classes, self._vector
        self.remember_for(encoder)
        return encoder

    def as_plain_labels(self) -> Vocabulary:
        """The same codes with NaN as an ordinary label, as an encoder of group ids needs them."""
        return Vocabulary(_array(list(self.classes)), np.append(0, self.numbers)) if self.has_nan else self
