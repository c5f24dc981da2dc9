"""Changes the category codes of a dataset that is already built."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd
import torch

from .fitted import GROUP_ID, Fitted, groups_of, of_dataset, tables_of, with_tables
from .vocabulary import UNKNOWN, Vocabulary

# Rows whose label a model did not know and that became NaN. Another model may know it.
_LOST = "_labels_set_to_nan"


class UnknownCategory(ValueError):
    def __init__(self, column: str, labels: list[Any], lacking: str) -> None:
        shown = ", ".join(repr(str(label) if isinstance(label, str) else label) for label in labels[:5])
        more = f" and {len(labels) - 5} more" if len(labels) > 5 else ""
        super().__init__(f"Column {column!r} has {shown}{more}, {lacking}")


def align_group_ids(fitted: Fitted, vocabularies: dict[str, Vocabulary]) -> None:
    """A GroupNormalizer is indexed by a column's codes, but each sample looks it up by its group id's."""
    for column in fitted.grouping_columns():
        if column in vocabularies and GROUP_ID + column in fitted.encoders:
            ids = vocabularies[column].as_plain_labels()
            others = vocabularies.get(GROUP_ID + column)
            vocabularies[GROUP_ID + column] = ids if others in (None, ids) else ids.extended(others or ids)


def recode(
    dataset: Any,
    wanted: Mapping[str, Vocabulary],
    closed: Collection[str],
    lacking: str,
    nan_absorbs: bool = True,
) -> bool:
    """Give `dataset` the wanted codes, and say whether it changed. On an error it is left as it was.

    closed: encoders that can't gain a label. The others keep the dataset's extra labels, at the end.
    lacking: ends the message about a label that a closed encoder lacks.
    nan_absorbs: such a label becomes the NaN class, if there is one.
    """
    fitted = of_dataset(dataset)
    old = fitted.vocabularies()
    new = {name: wanted[name] for name in wanted if name in old}
    new = {name: value if name in closed else value.extended(old[name]) for name, value in new.items()}
    lost = dict(vars(dataset).get(_LOST, {}))
    regained = {
        name for name, (_, labels) in lost.items() if not set(labels).isdisjoint(new.get(name[0], old[name[0]]).codes)
    }
    if not regained and all(value == old[name] for name, value in new.items()):
        return False
    for name in new.keys() & fitted.grouping_columns():
        if GROUP_ID + name in old:
            new[GROUP_ID + name] = new.get(GROUP_ID + name, new[name].as_plain_labels()).extended(old[GROUP_ID + name])
    align_group_ids(fitted, new)

    tables: dict[str, Any] = {}
    shared: dict[tuple[int, int], Any] = {}
    for name, value in new.items():
        pair = (id(old[name]), id(value))
        tables[name] = shared[pair] = shared[pair] if pair in shared else old[name].translation(value)

    def translate(name: str, codes: Any, place: Any = None) -> Any:
        before = np.asarray(codes).astype(np.int64, copy=False)
        after = np.array(tables[name][before])
        unknown = after == UNKNOWN
        rows, labels = lost.pop((name, place), (np.empty(0, np.int64), []))
        if unknown.any():
            if not (new[name].has_nan and nan_absorbs):
                raise UnknownCategory(name, old[name].label_of(np.unique(before[unknown]).tolist()), lacking)
            after[unknown] = 0
        if len(rows):
            after[rows] = [new[name].codes.get(label, 0) for label in labels]
        if place is not None and (len(rows) or unknown.any()):
            still = after[rows] == 0
            labels = [label for label, keep in zip(labels, still) if keep] + old[name].label_of(
                before[unknown].tolist()
            )
            if labels:
                lost[name, place] = (np.concatenate([rows[still], np.flatnonzero(unknown)]), labels)
        return after

    data = dict(dataset.data)
    layout = {
        "categoricals": [fitted.encoder_name(column) for column in dataset.flat_categoricals],
        "groups": [GROUP_ID + column for column in dataset.group_ids],
        "reals": [
            name if name in fitted.categorical_targets() else "" for name in map(fitted.encoder_name, dataset.reals)
        ],
    }
    for key, names in layout.items():
        if not tables.keys().isdisjoint(names):
            values = data[key].numpy().copy()
            for index, name in enumerate(names):
                if name in tables:
                    values[:, index] = translate(name, values[:, index], (key, index))
            data[key] = torch.from_numpy(values)
    data["target"] = [
        torch.from_numpy(translate(name, values, "target")).to(values.dtype) if name in tables else values
        for name, values in zip(fitted.targets, data["target"])
    ]
    fills = {
        column: translate(fitted.encoder_name(column), value)[()] if fitted.encoder_name(column) in tables else value
        for column, value in dataset.encoded_constant_fill_strategy.items()
    }
    overwrite = dataset._overwrite_values
    if overwrite and fitted.encoder_name(overwrite["variable"]) in tables:
        codes = translate(fitted.encoder_name(overwrite["variable"]), overwrite["values"])
        overwrite = {**overwrite, "values": torch.from_numpy(codes)}

    # A group's statistics follow its id, which outlives a label that became NaN.
    encoded = {column for column in fitted.grouping_columns() if is_encoded(dataset, column)}
    by_column = {
        column: tables[fitted.encoder_name(column)] for column in encoded if fitted.encoder_name(column) in tables
    }
    for column, table in by_column.items():
        if GROUP_ID + column in new and (table == UNKNOWN).any():
            by_column[column] = old[column].translation(new[GROUP_ID + column])
    reindex(fitted, by_column)
    for name, value in new.items():
        fitted.set_vocabulary(name, value)
    fitted.store_in(dataset)
    dataset.data, dataset.encoded_constant_fill_strategy, dataset._overwrite_values = data, fills, overwrite
    if lost or _LOST in vars(dataset):
        vars(dataset)[_LOST] = lost
    return True


def is_encoded(dataset: Any, column: str) -> bool:
    """Whether a GroupNormalizer saw this column as codes. Otherwise it saw the labels."""
    grouped_target = type(dataset.target_normalizer).__mro__
    encodes_ids = any(cls.__name__ in ("GroupNormalizer", "MultiNormalizer") for cls in grouped_target)
    return column in dataset.flat_categoricals or (encodes_ids and column in dataset.group_ids)


def reindex(fitted: Fitted, translations: Mapping[str, Any]) -> None:
    """Move the rows of every GroupNormalizer to the new codes of these columns."""
    for name, normalizer in fitted.transformers.items():
        if translations.keys().isdisjoint(groups_of(normalizer)):
            continue
        tables = {}
        for columns, table in tables_of(normalizer).items():
            levels = [table.index.get_level_values(level).to_numpy() for level in range(len(columns))]
            keep = np.ones(len(table), bool)
            for level, column in enumerate(columns):
                if column in translations:
                    padded = np.append(translations[column], UNKNOWN)
                    levels[level] = padded[np.minimum(levels[level], len(padded) - 1)]
                    keep &= levels[level] != UNKNOWN
            tables[columns] = table.set_axis(make_index(levels, columns), axis=0)[keep].sort_index()
        fitted.transformers[name] = with_tables(normalizer, tables)


def make_index(levels: list[Any], columns: tuple[str, ...]) -> Any:
    if len(columns) == 1:
        return pd.Index(levels[0], name=columns[0])
    return pd.MultiIndex.from_arrays(levels, names=columns)
