"""A categorical column's labels and codes."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np

UNKNOWN = -1


class Vocabulary:
    """`codes` maps each label to its code. The NaN class, if any, is code 0 and is not in `codes`."""

    def __init__(self, codes: dict[Any, int], nan_label: Any = None) -> None:
        self.codes, self.nan_label = codes, nan_label
        self._vector: Any = None

    @classmethod
    def of(cls, encoder: Any) -> Vocabulary | None:
        """None for anything but a fitted NaNLabelEncoder."""
        classes = vars(encoder).get("classes_") if hasattr(encoder, "add_nan") else None
        if not isinstance(classes, dict):
            return None
        if not encoder.add_nan:
            return cls(classes)
        codes = dict(classes)
        nan_label = next(iter(codes))
        del codes[nan_label]
        return cls(codes, nan_label)

    @classmethod
    def numbered(cls, labels: Iterable[Any], nan_label: Any) -> Vocabulary:
        """The distinct labels in sorted order, as an encoder fitted on them all would have them."""
        ordered = list(labels)
        try:
            ordered.sort()  # quick when it is a few sorted runs
        except TypeError:
            ordered.sort(key=lambda label: (type(label).__name__, str(label)))
        distinct = dict.fromkeys(ordered)
        if nan_label is not None:
            distinct.pop(nan_label, None)
        first = int(nan_label is not None)
        return cls(dict(zip(distinct, range(first, first + len(distinct)))), nan_label)

    @classmethod
    def union(cls, parts: Sequence[Vocabulary]) -> Vocabulary:
        return cls.numbered(chain.from_iterable(part.codes for part in parts), parts[0].nan_label)

    @property
    def has_nan(self) -> bool:
        return self.nan_label is not None

    @property
    def size(self) -> int:
        return len(self.codes) + self.has_nan

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vocabulary):
            return NotImplemented
        return self.has_nan == other.has_nan and (self.codes is other.codes or self.codes == other.codes)

    def covers(self, other: Vocabulary) -> bool:
        return self.codes is other.codes or other.codes.keys() <= self.codes.keys()

    def classes(self) -> dict[Any, int]:
        return {self.nan_label: 0, **self.codes} if self.has_nan else self.codes

    def label_of(self, codes: Iterable[int]) -> list[Any]:
        labels = {code: label for label, code in self.classes().items()}
        return [labels[code] for code in codes]

    def extended(self, other: Vocabulary) -> Vocabulary:
        """With the labels that only `other` has added at the end, so that no code changes."""
        if self.covers(other):
            return self
        extra = [label for label in other.codes if label not in self.codes and label != self.nan_label]
        first = max(self.codes.values(), default=self.has_nan - 1) + 1
        return Vocabulary({**self.codes, **dict(zip(extra, range(first, first + len(extra))))}, self.nan_label)

    def translation(self, new: Vocabulary) -> Any:
        """An array from this vocabulary's codes to `new`'s, with UNKNOWN for a label that `new` lacks."""
        count = len(self.codes)
        old = np.fromiter(self.codes.values(), np.int64, count)
        table = np.full(int(old.max(initial=0)) + 1, UNKNOWN)
        table[old] = np.fromiter(map(new.classes().get, self.codes, repeat(UNKNOWN)), np.int64, count)
        if self.has_nan:
            table[0] = 0 if new.has_nan else new.codes.get(self.nan_label, UNKNOWN)
        return table

    def encoder(self, template: Any) -> Any:
        """A copy of `template` with these labels."""
        encoder = copy.copy(template)
        encoder.add_nan = self.has_nan
        encoder.classes_ = self.classes()
        if self._vector is None:
            self._vector = np.array(list(encoder.classes_))
        encoder.classes_vector_ = self._vector
        return encoder

    def as_plain_labels(self) -> Vocabulary:
        """The same codes with NaN as an ordinary label, as an encoder of group ids needs them."""
        return Vocabulary(self.classes()) if self.has_nan else self

    def __reduce__(self) -> tuple[Any, ...]:
        # NumPy's string scalars pickle many times slower than Python's own.
        labels = list(self.codes)
        if labels and isinstance(labels[0], np.generic):
            labels = [label.item() if isinstance(label, np.generic) else label for label in labels]
        return _rebuild, (labels, np.fromiter(self.codes.values(), np.int64, len(labels)), self.nan_label)


def _rebuild(labels: list[Any], codes: Any, nan_label: Any) -> Vocabulary:
    return Vocabulary(dict(zip(labels, codes.tolist())), nan_label)
