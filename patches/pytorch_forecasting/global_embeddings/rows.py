"""What a built dataset still knows about its rows."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .fitted import GROUP_ID, groups_of, is_a, of_dataset
from .group_tables import index_of, is_unique, positions
from .recoding import is_encoded


def _norm(normalizer: Any, keys: Any) -> list[Any]:
    """A GroupNormalizer's center and scale for each key. A look-up beats its own join."""
    table = normalizer.norm_
    if not normalizer.scale_by_group and keys.shape[1] == 1 and len(table):
        rows = positions(table.index, pd.Index(keys.iloc[:, 0].to_numpy(), copy=False))
        norm = [column.to_numpy().take(rows) for _, column in table.items()]
        if rows.min() >= 0 and not any(np.isnan(column).any() for column in norm):
            return norm
    return list(normalizer.get_norm(keys).T)


class Rows:
    """Works on runs of rows with the same groups: there are far fewer of those than rows."""

    def __init__(self, dataset: Any) -> None:
        self.dataset = dataset
        self.count = len(dataset.data["time"])
        self._runs: dict[tuple[str, ...], tuple[Any, Any]] = {}

    @cached_property
    def weights(self) -> Any:
        """How many rows each stands for: lags drop the first rows of a series after the scalers saw them."""
        weights = np.ones(self.count)
        if self.dataset.max_lag:
            weights[self.runs(self.dataset.group_ids)[1]] += self.dataset.max_lag
        return weights

    def _column(self, column: str) -> Any:
        if column in self.dataset.group_ids:
            return self.dataset.data["groups"].numpy()[:, self.dataset.group_ids.index(column)]
        if column in self.dataset.flat_categoricals:
            return self.dataset.data["categoricals"].numpy()[:, self.dataset.flat_categoricals.index(column)]
        raise ValueError(
            f"A GroupNormalizer groups by {column!r}, which is neither a group id nor a categorical, so the "
            "dataset can't be rescaled. Fit that normaliser on all rows and pass it to every rank."
        )

    def runs(self, columns: list[str]) -> tuple[Any, Any]:
        """The group keys of each run, as a GroupNormalizer indexes them, and each run's first row."""
        if tuple(columns) not in self._runs:
            values = {column: self._column(column) for column in columns}
            is_first = np.zeros(self.count, bool)
            is_first[0] = True
            for codes in values.values():
                is_first[1:] |= codes[1:] != codes[:-1]
            starts = np.flatnonzero(is_first)
            keys = {column: codes[starts] for column, codes in values.items()}
            for column in keys:
                if not is_encoded(self.dataset, column):
                    keys[column] = of_dataset(self.dataset).encoders[GROUP_ID + column].classes_vector_[keys[column]]
            self._runs[tuple(columns)] = pd.DataFrame(keys, index=range(len(starts)), copy=False), starts
        return self._runs[tuple(columns)]

    def counts(self, columns: list[str]) -> Any:
        """The number of rows in each group."""
        keys, starts = self.runs(columns)
        index = index_of([keys[column].to_numpy() for column in columns], columns)
        lengths = np.add.reduceat(self.weights, starts) if self.dataset.max_lag else np.diff(starts, append=self.count)
        counts = pd.Series(lengths, index)
        return counts if is_unique(index) else counts.groupby(level=list(range(len(columns)))).sum()

    def scaled_alike(self, first: Any, second: Any) -> bool:
        """Whether two GroupNormalizers treat these rows alike, as they do when no group is on two ranks."""
        if not groups_of(first) or groups_of(first) != groups_of(second):
            return False
        keys, _ = self.runs(groups_of(first))
        same_numbers = all(map(np.array_equal, _norm(first, keys), _norm(second, keys)))
        return same_numbers and bool(first.transformation == second.transformation)

    def keys(self, columns: list[str]) -> Any:
        """The group keys of each row."""
        keys, starts = self.runs(columns)
        return keys.iloc[np.repeat(np.arange(len(starts)), np.diff(starts, append=self.count))].reset_index(drop=True)

    def center_and_scale(self, normalizer: Any) -> tuple[Any, Any]:
        """A TorchNormalizer's two parameters: numbers, or arrays with an entry for each row."""
        if groups_of(normalizer):
            keys, starts = self.runs(groups_of(normalizer))
            norm, lengths = _norm(normalizer, keys), np.diff(starts, append=self.count)
            return np.repeat(norm[0], lengths), np.repeat(norm[1], lengths)
        if is_a(normalizer, "GroupNormalizer"):
            return float(normalizer.norm_["center"]), float(normalizer.norm_["scale"])
        return float(np.ravel(normalizer.center_)[0]), float(np.ravel(normalizer.scale_)[0])

    def target(self, name: str) -> Any:
        return self.dataset.data["target"][self.dataset.target_names.index(name)].numpy().astype(np.float64)
