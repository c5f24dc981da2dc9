"""A categorical column's labels and their codes."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

UNKNOWN = -1
_NAN_LABELS = {"text": "nan", "number": np.nan}


class Vocabulary(NamedTuple):
    """What a fitted NaNLabelEncoder knows. The NaN class is kept apart, because NaN is not equal to itself."""

    codes: dict[Any, int]
    nan: str | None = None
    """If code 0 is the NaN class, whether the encoder labels it with "text" or with a "number"."""

    @classmethod
    def of(cls, encoder: Any) -> Vocabulary | None:
        """None for anything but a fitted NaNLabelEncoder."""
        classes = vars(encoder).get("classes_") if hasattr(encoder, "add_nan") else None
        if not classes or not encoder.add_nan:
            return cls(classes) if classes else None
        return cls({label: code for label, code in classes.items() if code}, "text" if "nan" in classes else "number")

    @classmethod
    def numbered(cls, labels: Iterable[Any], nan: str | None) -> Vocabulary:
        """The distinct labels in sorted order, as an encoder fitted on them all would have them."""
        distinct = [label for label in dict.fromkeys(labels) if not (nan == "text" and label == "nan")]
        try:
            distinct.sort()
        except TypeError:
            distinct.sort(key=lambda label: f"{type(label).__name__} {label}")
        return cls(dict(zip(distinct, range(bool(nan), len(distinct) + 1))), nan)

    @property
    def classes(self) -> dict[Any, int]:
        """As the encoder holds them."""
        return {_NAN_LABELS[self.nan]: 0, **self.codes} if self.nan else self.codes

    @property
    def size(self) -> int:
        return len(self.codes) + bool(self.nan)

    def extended(self, other: Vocabulary) -> Vocabulary:
        """With the labels that only `other` has added at the end, so that no code changes."""
        extra = [label for label in other.codes if label not in self.codes]
        first = max(self.codes.values(), default=bool(self.nan) - 1) + 1
        return (
            self._replace(codes={**self.codes, **dict(zip(extra, range(first, first + len(extra))))}) if extra else self
        )

    def translation(self, new: Vocabulary) -> Any:
        """An array from this vocabulary's codes to `new`'s, with UNKNOWN for a label that `new` lacks."""
        table = np.full(max(self.codes.values(), default=0) + 1, UNKNOWN)
        table[list(self.codes.values())] = [new.codes.get(label, UNKNOWN) for label in self.codes]
        if self.nan:
            table[0] = 0 if new.nan else new.codes.get(_NAN_LABELS[self.nan], UNKNOWN)
        return table

    def encoder(self, template: Any) -> Any:
        """A copy of `template` with these labels."""
        encoder = copy.copy(template)
        encoder.add_nan, encoder.classes_ = bool(self.nan), self.classes
        encoder.classes_vector_ = np.array(list(encoder.classes_))
        return encoder
