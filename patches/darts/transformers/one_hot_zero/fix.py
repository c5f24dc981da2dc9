"""Moves the one-hot columns of an attribute that starts at 0 one place to the right, and adds the column for 0."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from ..._fitted.output import Output
from .._one_hot import remembers, with_columns

BUG = Bug(__name__)
_WIDTHS = {
    **dict.fromkeys(["weekday", "dayofweek", "day_of_week"], 7),
    "hour": 24,
    "minute": 60,
    "second": 60,
    "microsecond": 1_000_000,
    "nanosecond": 1000,
}


class _Columns(Output):
    """Only the corrected form has a column ATTRIBUTE_0, and only upstream's has one such as weekday_7."""

    def _attributes(self, series: Any) -> list[str]:
        return [name for name in _WIDTHS if f"{name}_0" in self.names and f"{name}_0" in series.components]

    def was_seen_by(self, learner: Any, series: Any) -> bool | None:
        for attribute in self._attributes(series):
            if remembers(learner, f"{attribute}_{_WIDTHS[attribute]}"):
                return False
            if remembers(learner, f"{attribute}_0"):
                return True
        return None

    def with_bug(self, learner: Any, series: Any) -> Any:
        values, names, attributes = series.all_values(), list(series.components), self._attributes(series)
        for attribute in attributes:
            places = series.components.get_indexer([f"{attribute}_{number}" for number in range(_WIDTHS[attribute])])
            if (places < 0).any() or not np.isin(values[:, places], (0, 1)).all():
                return None  # some were dropped, or scaled
            values[:, places] = np.roll(values[:, places], -1, axis=1)
            values[:, places[-1]] = 0
            for number, place in enumerate(places, start=1):
                names[place] = f"{attribute}_{number}"
        return with_columns(series, values, names) if attributes and self.names.isdisjoint(names) else None


OUTPUT = _Columns("darts.one_hot_zero", BUG)
guard = OUTPUT.guard


def _encode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    series = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    if not (given.get("one_hot") and given["attribute"] in _WIDTHS):
        return series
    BUG.strikes()  # whatever the dates, because the columns must be the same for all of them
    values = np.roll(series.values(), 1, axis=1)
    values[:, 0] = 1 - values.sum(axis=1)
    is_named = given.get("with_columns") is not None
    names = series.components if is_named else [f"{given['attribute']}_{number}" for number in range(series.width)]
    return OUTPUT.add(with_columns(series, values, names), names if is_named else names[:1])


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_attribute_timeseries", _encode, expects=["attribute", "one_hot", "with_columns"])
