"""Changes the category codes of a dataset that is already built."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np
import torch

from .fitted import GROUP_ID, Fitted, groups_of, is_a, of_dataset
from .group_tables import in_order, index_of, tables_of, with_tables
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
            vocabularies[GROUP_ID + column] = ids if others is None else ids.extended(others)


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
    coder = _Translator(old, new, dict(vars(dataset).get(_LOST, {})), lacking, nan_absorbs)
    if all(value == old[name] for name, value in new.items()) and not coder.regains_labels():
        return False
    for name in new.keys() & fitted.grouping_columns():
        if GROUP_ID + name in old:
            new[GROUP_ID + name] = new.get(GROUP_ID + name, new[name].as_plain_labels()).extended(old[GROUP_ID + name])
    align_group_ids(fitted, new)

    data = _recoded_tensors(dataset, fitted, coder)
    fills = {
        column: coder.translate(fitted.encoder_name(column), value)[()] if fitted.encoder_name(column) in new else value
        for column, value in dataset.encoded_constant_fill_strategy.items()
    }
    overwrite = dataset._overwrite_values
    if overwrite and fitted.encoder_name(overwrite["variable"]) in new:
        codes = coder.translate(fitted.encoder_name(overwrite["variable"]), overwrite["values"])
        overwrite = {**overwrite, "values": torch.from_numpy(codes)}

    translations = {}
    for column in fitted.grouping_columns():
        name = fitted.encoder_name(column)
        if name in new and is_encoded(dataset, column):
            # A group's statistics follow its id, which outlives a label that became NaN.
            translations[column] = old[name].translation(new.get(GROUP_ID + column, new[name]))
    reindex(fitted, translations)
    # Nothing below refuses. The old tensors go first, so that the new encoders can have their memory.
    dataset.data, dataset.encoded_constant_fill_strategy, dataset._overwrite_values = data, fills, overwrite
    for name, value in new.items():
        fitted.set_vocabulary(name, value)
    fitted.store_in(dataset)
    if coder.lost or _LOST in vars(dataset):
        vars(dataset)[_LOST] = coder.lost
    return True


class _Translator(NamedTuple):
    old: dict[str, Vocabulary]
    new: dict[str, Vocabulary]
    lost: dict[tuple[str, Any], tuple[Any, Any]]
    """By encoder and place in the dataset: rows that became NaN, and their labels."""
    lacking: str
    nan_absorbs: bool

    def regains_labels(self) -> bool:
        return any(
            name in self.new and (self.new[name].codes_of(labels) != UNKNOWN).any()
            for (name, _), (_, labels) in self.lost.items()
        )

    def changes(self, name: str) -> bool:
        return name in self.new and (self.new[name] != self.old[name] or any(name == key for key, _ in self.lost))

    def translate(self, name: str, codes: Any, place: Any = None, out: Any = None) -> Any:
        old, new = self.old[name], self.new[name]
        before = np.asarray(codes).astype(np.int64, copy=False)
        table = old.translation(new)
        if before.max(initial=0) >= len(table):
            column = name.replace(GROUP_ID, "")
            raise ValueError(f"Column {column!r} has codes that its encoder lacks. Was it fitted again since?")
        after = np.asarray(table.take(before, out=out, mode="clip"))  # the default mode would fill a copy of `out`
        earlier_rows, earlier_labels = self.lost.pop((name, place), (np.empty(0, np.int64), np.empty(0, object)))
        np.put(after, earlier_rows, new.codes_of(earlier_labels) if len(earlier_rows) else [])
        rows = np.flatnonzero(after == UNKNOWN) if len(earlier_rows) or UNKNOWN in table else earlier_rows
        if len(rows):
            labels = old.labels_of(before.reshape(-1))
            labels[earlier_rows] = earlier_labels
            if not (new.has_nan and self.nan_absorbs):
                raise UnknownCategory(name, list(dict.fromkeys(labels[rows])), self.lacking)
            np.put(after, rows, 0)
            if place is not None:
                self.lost[name, place] = rows, labels[rows]
        return after


def _recoded_tensors(dataset: Any, fitted: Fitted, coder: _Translator) -> dict[str, Any]:
    data, targets = dict(dataset.data), fitted.categorical_targets()
    layout = {
        "categoricals": [fitted.encoder_name(column) for column in dataset.flat_categoricals],
        "groups": [GROUP_ID + column for column in dataset.group_ids],
        "reals": [name if name in targets else "" for name in map(fitted.encoder_name, dataset.reals)],
    }
    for key, names in layout.items():
        changing = [index for index, name in enumerate(names) if coder.changes(name)]
        if changing:
            before, data[key] = data[key].numpy(), torch.empty_like(data[key])
            for index, (name, codes, column) in enumerate(zip(names, before.T, data[key].numpy().T)):
                if index not in changing:
                    column[:] = codes
                elif column.dtype == np.int64:
                    coder.translate(name, codes, (key, index), out=column)
                else:
                    column[:] = coder.translate(name, codes, (key, index))
    data["target"] = [
        torch.from_numpy(coder.translate(name, values, "target")).to(values.dtype) if name in coder.new else values
        for name, values in zip(fitted.targets, data["target"])
    ]
    return data


def is_encoded(dataset: Any, column: str) -> bool:
    """Whether a GroupNormalizer saw this column as codes. Otherwise it saw the labels."""
    encodes_ids = is_a(dataset.target_normalizer, "GroupNormalizer", "MultiNormalizer")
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
                    beyond = levels[level] >= len(translations[column])
                    levels[level] = translations[column].take(levels[level], mode="clip")
                    keep &= ~beyond & (levels[level] != UNKNOWN)
            moved = table.copy(deep=False)
            moved.index = index_of(levels, columns)
            tables[columns] = in_order(moved if keep.all() else moved[keep])
        fitted.transformers[name] = with_tables(normalizer, tables)
