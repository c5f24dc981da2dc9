"""Lets the grouper stack the targets, and stacks each group's features beside them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_FIELD = "feat_dynamic_real"
_STEPS = ("_prepare_train_data", "_prepare_test_data", "_restrict_max_dimensionality", "_transform_target")


def _stacked(blocks: list[Any]) -> Any:
    """None if they don't fit together."""
    return np.vstack(blocks) if len({block.shape[1:] for block in blocks}) == 1 else None


def _features_of(grouper: Any, group: list[Any]) -> Any:
    is_test = grouper.num_test_dates is not None
    fill = grouper.test_fill_rule if is_test else grouper.train_fill_function

    def position(date: Any) -> int:
        return int((date.ordinal - grouper.first_timestamp.ordinal) // date.freq.n)

    def padded(entry: Any, block: Any, end: int) -> Any:
        widths = position(entry["start"]), max(length - end, 0)
        fills = [fill(grouper.to_ts({"start": entry["start"], "target": row})) for row in block]
        return np.array([np.pad(row, widths, constant_values=value) for row, value in zip(block.astype(float), fills)])

    blocks = [np.atleast_2d(entry[_FIELD]) for entry in group]
    ends = [position(entry["start"]) + len(entry["target"]) for entry in group]
    as_given, length = _stacked(blocks), max(ends) if is_test else position(grouper.last_timestamp) + 1
    if as_given is not None and as_given.shape[1] >= length:  # the script may have aligned them
        return as_given
    if min(position(entry["start"]) for entry in group) < 0 or not all(block.size for block in blocks):
        return as_given
    aligned = _stacked(list(map(padded, group, blocks, ends)))
    return as_given if aligned is None else aligned


def _is_same(one: Any, other: Any) -> bool:
    return other is not None and np.array_equal(np.float32(one), np.float32(other), equal_nan=True)


def _group(original: Any, grouper: Any, /, dataset: Any) -> Any:
    own = [cls for cls in type(grouper).__mro__ if not cls.__module__.startswith("gluonts.")]
    if any(name in vars(cls) for cls in own for name in _STEPS) or _FIELD not in next(iter(dataset), {}):
        return original(grouper, dataset)  # a subclass may form other groups
    entries = list(dataset)
    size, remainder = divmod(len(entries), grouper.num_test_dates or 1)
    if remainder or not size:
        return original(grouper, dataset)
    last = slice(-(grouper.max_target_dimension or 0), None)
    features = [_features_of(grouper, entries[first : first + size][last]) for first in range(0, len(entries), size)]
    everything = _stacked([np.atleast_2d(entry[_FIELD]) for entry in entries])
    unpatched = None if everything is None else everything[last]
    if any(each is None for each in features) or all(_is_same(each, unpatched) for each in features):
        return original(grouper, dataset)
    BUG.strikes()
    groups = original(grouper, [{name: entry[name] for name in entry if name != _FIELD} for entry in entries])
    for group, rows in zip(groups, features):
        group[_FIELD] = rows.astype("float32")
    return groups


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MultivariateGrouper"), "_group_all", _group, expects=["dataset"])
