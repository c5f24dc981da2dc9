"""HIST adds a column, `stock_index`, to the frames that its dataset prepares, and writes through its `values`.

Subclasses receive the other columns too, so only that one differs from a plain Series.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import pandas as pd

from compatshim import Bug

from ..._frames import is_plain_frame

BUG = Bug(__name__)


class _WritableSeries(pd.Series):  # type: ignore[misc]
    """A Series whose `values` can be written to. Whatever is derived or pickled from it is a plain Series."""

    @property
    def values(self) -> Any:
        values = super().values
        with suppress(AttributeError, ValueError):
            if not values.flags.writeable:
                values.flags.writeable = True
                BUG.strikes()
        return values

    def __reduce_ex__(self, protocol: Any) -> Any:
        return pd.Series, (pd.Series(self),)


class _Frame(pd.DataFrame):  # type: ignore[misc]
    def __getitem__(self, key: Any) -> Any:
        found = super().__getitem__(key)
        return _WritableSeries(found) if isinstance(key, str) and key == "stock_index" else found


def _convert(prepared: Any) -> Any:
    if isinstance(prepared, list):
        return [_convert(part) for part in prepared]
    return _Frame(prepared).__finalize__(prepared) if is_plain_frame(prepared) else prepared


class StockIndexSource:
    """Stands in for the dataset in HIST's own `fit` and `predict`."""

    def __init__(self, dataset: Any) -> None:
        self._dataset = dataset

    def prepare(self, *args: Any, **kwargs: Any) -> Any:
        return _convert(self._dataset.prepare(*args, **kwargs))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._dataset, name)
