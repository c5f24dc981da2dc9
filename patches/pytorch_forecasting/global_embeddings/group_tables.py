"""A GroupNormalizer's tables of center and scale. They have a row for each group, so copies are avoided."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from .fitted import groups_of


def tables_of(normalizer: Any) -> dict[tuple[str, ...], Any]:
    """By the columns that index them."""
    if normalizer.scale_by_group:
        return {(column,): table for column, table in normalizer.norm_.items()}
    return {tuple(groups_of(normalizer)): normalizer.norm_}


def with_tables(normalizer: Any, tables: dict[tuple[str, ...], Any], refit_missing: bool = False) -> Any:
    result = copy.copy(normalizer)
    if normalizer.scale_by_group:
        result.norm_ = {columns[0]: table for columns, table in tables.items()}
        if refit_missing:
            result.missing_ = {column: _medians(table) for column, table in result.norm_.items()}
    else:
        (result.norm_,) = tables.values()
        if refit_missing:
            result.missing_ = _medians(result.norm_)
    return result


def _medians(table: Any) -> dict[str, float]:
    return {name: _median(column.to_numpy()) for name, column in table.items()}


def _median(values: Any) -> float:
    """Without NaN. Several times quicker than pandas' own."""
    values = values[~np.isnan(values)]
    if not len(values):
        return math.nan
    middle = len(values) // 2
    values.partition(middle)
    return float(values[middle] if len(values) % 2 else (values[:middle].max() + values[middle]) / 2)


def is_unique(index: Any) -> bool:
    """pandas answers this for a sorted index without a hash table, once it has found it to be sorted."""
    _ = index.is_monotonic_increasing
    return bool(index.is_unique)


def in_order(table: Any) -> Any:
    return table if table.index.is_monotonic_increasing else table.sort_index()


def index_of(levels: list[Any], columns: Sequence[str]) -> Any:
    if len(columns) == 1:
        return pd.Index(levels[0], name=columns[0], copy=False)
    return pd.MultiIndex.from_arrays(levels, names=columns)


def _has_codes(index: Any) -> bool:
    return isinstance(index.dtype, np.dtype) and index.dtype.kind == "i" and len(index) > 0


def positions(index: Any, keys: Any) -> Any:
    """Where each of the index `keys` is in `index`, or -1. Codes need none of pandas' hash tables."""
    if not (_has_codes(index) and _has_codes(keys) and index.is_monotonic_increasing and is_unique(index)):
        return index.get_indexer(keys)
    known, codes = index.to_numpy(), keys.to_numpy()
    if known[0] == 0 and known[-1] == len(known) - 1 and 0 <= codes.min() <= codes.max() < len(known):
        return codes
    found = np.minimum(np.searchsorted(known, codes), len(known) - 1)
    return np.where(known[found] == codes, found, -1)


def disjoint_union(tables: Sequence[Any]) -> Any:
    """The rows of all tables in order, or None if a group is in two of them."""
    count = sum(map(len, tables))
    if all(_has_codes(table.index) and table.index.min() >= 0 and table.index.max() < count for table in tables):
        # Unless a group is repeated, each code is its own row's number.
        filled = np.zeros(count, bool)
        for table in tables:
            filled[table.index.to_numpy()] = True
        if not filled.all():
            return None
        values = np.empty((tables[0].shape[1], count), np.result_type(*(kind for t in tables for kind in t.dtypes)))
        for table in tables:
            for column, name in zip(values, tables[0].columns):
                column[table.index.to_numpy()] = table[name].to_numpy()
        return pd.DataFrame(
            values.T, index_of([np.arange(count)], tables[0].index.names), tables[0].columns, copy=False
        )
    merged = pd.concat(tables).sort_index(kind="stable")
    return merged if is_unique(merged.index) else None
