"""A categorical column's labels and codes. Held as arrays, since there may be millions."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any
from weakref import WeakKeyDictionary, ref

import numpy as np

from .labels import array_of, as_objects, identical, joined, pack, unpack

UNKNOWN = -1

# For each encoder, the classes that were read and what they gave.
_known: WeakKeyDictionary[Any, tuple[dict[Any, int], Vocabulary]] = WeakKeyDictionary()


class Vocabulary:
    """`labels[i]` has the code `numbers[i]`. The NaN class, if any, has code 0 and is not among them."""

    def __init__(self, labels: Any, numbers: Any = None, nan_label: Any = None) -> None:
        """`labels` may be packed. Without `numbers`, their codes count up."""
        self._labels, self._numbers, self.nan_label, self.has_nan = labels, numbers, nan_label, nan_label is not None
        self.size = len(labels) + self.has_nan
        self._codes_of_parts: list[tuple[ref[Vocabulary], Any]] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary, (self._packed, self._numbers, self.nan_label)

    @cached_property
    def labels(self) -> Any:
        return unpack(self._labels)

    @cached_property
    def _packed(self) -> Any:
        return pack(self._labels)

    @property
    def numbers(self) -> Any:
        return np.arange(self.has_nan, self.size) if self._numbers is None else self._numbers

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
            labels = vector[skip:] if usable else array_of(list(classes)[skip:])
            in_order = usable and classes[last] == len(classes) - 1  # the vector is indexed by code
            numbers = None if in_order else np.array(list(classes.values())[skip:], np.int64)
            vocabulary = cls(labels, numbers, first if skip else None)
            vocabulary.remember_for(encoder)
        return vocabulary

    @classmethod
    def numbered(cls, labels: Iterable[Any], nan_label: Any) -> Vocabulary:
        """The distinct labels in sorted order, as an encoder fitted on them all would have them."""
        return cls.union([cls(array_of(list(labels)), nan_label=nan_label)])

    @classmethod
    def union(cls, parts: Sequence[Vocabulary]) -> Vocabulary:
        labels, nan_label = joined([part._packed for part in parts]), parts[0].nan_label
        try:
            order = np.argsort(labels, kind="stable")  # quick for a few sorted runs
        except TypeError:
            order = np.argsort([f"{type(label).__name__} {label}" for label in labels], kind="stable")
        labels = labels.take(order)
        is_new = np.ones(len(labels), bool)
        is_new[1:] = labels[1:] != labels[:-1]
        nans: Any = []
        if isinstance(nan_label, str) and labels.dtype.kind in "SUO":
            nans = np.flatnonzero(labels == (nan_label.encode() if labels.dtype.kind == "S" else nan_label))
        is_new[nans] = False
        sorted_codes = np.cumsum(is_new, dtype=np.int32)
        sorted_codes -= nan_label is None
        sorted_codes[nans] = 0
        codes = np.empty_like(sorted_codes)
        codes[order] = sorted_codes
        union = cls(labels if is_new.all() else labels[is_new], nan_label=nan_label)
        ends = np.cumsum([len(part._labels) for part in parts])
        union._codes_of_parts = list(zip(map(ref, parts), np.split(codes, ends)))
        return union

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vocabulary):
            return NotImplemented
        if self is other or (self.has_nan, self.size) != (other.has_nan, other.size):
            return self is other
        if self._numbers is other._numbers or np.array_equal(self.numbers, other.numbers):
            if self._labels.dtype.kind == other._labels.dtype.kind:
                return identical(self._labels, other._labels)
            if self._packed.dtype.kind == other._packed.dtype.kind:
                return identical(self._packed, other._packed)
        return bool(np.array_equal(other._codes_for(self), self.numbers))

    @cached_property
    def classes(self) -> dict[Any, int]:
        """As NaNLabelEncoder holds them."""
        classes = {self.nan_label: 0}  # a key that is no string makes a dict keep its hashes, and so grow faster
        if not self.has_nan:
            del classes[None]
        codes = range(self.has_nan, self.size) if self._numbers is None else self._numbers.tolist()
        classes.update(zip(as_objects(self._labels), codes))
        return classes

    @cached_property
    def _vector(self) -> Any:
        if self._labels.dtype.kind not in "SU" or not isinstance(self.nan_label, (str, type(None))):
            return np.array(list(self.classes))
        return unpack(joined([pack(np.array([self.nan_label])), self._packed])) if self.has_nan else self.labels

    def codes_of(self, labels: Any) -> Any:
        """The code of each label in an array, or UNKNOWN."""
        return np.fromiter(map(self.classes.get, as_objects(labels), repeat(UNKNOWN)), np.int64, len(labels))

    def _codes_for(self, other: Vocabulary) -> Any:
        """The code here of each of `other`'s labels, or UNKNOWN."""
        for part, codes in self._codes_of_parts:
            if part() is other:
                return codes
        return self.numbers if other is self else self.codes_of(other._labels)

    def labels_of(self, codes: Any) -> Any:
        positions = np.full(int(self.numbers.max(initial=0)) + 1, len(self.labels))
        positions[self.numbers] = np.arange(len(self.labels))
        return np.append(self.labels.astype(object), self.nan_label)[positions[codes]]

    def covers(self, other: Vocabulary) -> bool:
        return UNKNOWN not in self._codes_for(other)

    def extended(self, other: Vocabulary) -> Vocabulary:
        """With the labels that only `other` has added at the end, so that no code changes."""
        is_extra = self._codes_for(other) == UNKNOWN
        if not is_extra.any():
            return self
        extra = other.labels[is_extra]
        numbers = self.numbers.max(initial=self.has_nan - 1) + 1 + np.arange(len(extra))
        return Vocabulary(
            array_of([*self.labels.tolist(), *extra.tolist()]), np.append(self.numbers, numbers), self.nan_label
        )

    def translation(self, new: Vocabulary) -> Any:
        """An array from this vocabulary's codes to `new`'s, with UNKNOWN for a label that `new` lacks."""
        if self._numbers is None:
            table = np.empty(self.size, np.int64)
            table[int(self.has_nan) :] = new._codes_for(self)
        else:
            table = np.full(int(self._numbers.max(initial=0)) + 1, UNKNOWN)
            table[self._numbers] = new._codes_for(self)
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
        return Vocabulary(array_of(list(self.classes)), np.append(0, self.numbers)) if self.has_nan else self
