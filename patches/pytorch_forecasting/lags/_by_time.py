"""Finds what a lagged column holds at a given time, in the sorted rows from which a dataset is being built."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from .._base import setting
from ..datasets._inputs import is_normalizer
from ..datasets._series import rows_before_gaps


def has_lags_and_gaps(dataset: Any) -> bool:
    return bool(dataset.max_lag and rows_before_gaps(dataset))


class Rows:
    def __init__(self, dataset: Any, data: Any) -> None:
        self._dataset, self._data = dataset, data
        series = data.groupby(dataset.group_ids, observed=True, sort=False)
        times = data[dataset.time_idx].to_numpy("int64")
        self.series = series.ngroup().to_numpy()
        self.clock = times + self.series * (np.ptp(times) + 1)
        """Each row's time, on one rising clock that runs through all series."""
        self.kept = np.flatnonzero(series.cumcount().to_numpy() >= dataset.max_lag)
        """The rows that the dataset keeps."""

    def lags(self) -> Iterator[tuple[str, str, int]]:
        """Each lagged column, with its source and its lag."""
        for source in setting(self._dataset, "lags"):
            for name, lag in self._dataset._get_lagged_names(source).items():
                yield name, source, lag

    def values(self, column: str, times: Any) -> Any:
        """The raw values at these times of the clock. A missing step is filled as the dataset fills it."""
        rows = np.searchsorted(self.clock, times, side="right") - 1
        values, fills = self._data[column].to_numpy()[rows], setting(self._dataset, "constant_fill_strategy")
        return np.where(self.clock[rows] == times, values, fills[column]) if column in fills else values


def encoded(dataset: Any, name: str, values: Any, data: Any) -> Any:
    """Raw values of a lagged column, as the dataset stores them. `data` has a preprocessed row for each."""
    if name not in dataset.reals:
        return dataset.transform_values(name, pd.Series(values), ignore_na=True)
    column = pd.Series(values, data.index, dtype=float, name=name)
    is_scaled_later = is_normalizer(dataset.get_transformer(name), "EncoderNormalizer")
    return np.asarray(column if is_scaled_later else dataset.transform_values(name, column, data=data))
