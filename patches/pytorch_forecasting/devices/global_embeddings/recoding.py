"""Changes the category codes of a dataset that is already built."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd
import torch

from compatshim.kit.stand_in import stand_in

from ...lags import FILLED_LAGS
from .fitted import GROUP_ID, Fitted, groups_of, is_a, of_dataset, tables_of, with_tables
from .vocabulary import UNKNOWN, Vocabulary

# By encoder and place in the dataset: rows that became NaN, and their labels, which another model may know.
_LOST = "_labels_set_to_nan"


def align_group_ids(fitted: Fitted, vocabularies: dict[str, Vocabulary], own: Mapping[str, Vocabulary]) -> None:
    """A GroupNormalizer is indexed by a column's codes, but each sample looks it up by its group id's."""
    for column in fitted.grouping_columns() & vocabularies.keys():
        if (name := GROUP_ID + column) in own:
            ids = Vocabulary(vocabularies[column].classes)
            vocabularies[name] = ids.extended(vocabularies.get(name, own[name])).extended(own[name])


def recode(
    dataset: Any, wanted: Mapping[str, Vocabulary], closed: Collection[str], lacking: str, nan_absorbs: bool = True
) -> bool:
    """Give `dataset` the wanted codes, and say whether it changed. On an error it is left as it was.

    closed: encoders that can't gain a label. The others keep the dataset's extra labels, at the end.
    lacking: ends the message about a label that a closed encoder lacks.
    nan_absorbs: such a label becomes the NaN class, if there is one.
    """
    fitted, lost = of_dataset(dataset), dict(vars(dataset).get(_LOST, {}))
    old = fitted.vocabularies()
    new = {name: wanted[name] if name in closed else wanted[name].extended(old[name]) for name in wanted if name in old}
    regained = {name for (name, _), (_, labels) in lost.items() if name in new and new[name].codes.keys() & set(labels)}
    if not regained and all(new[name] == old[name] for name in new):
        return False
    align_group_ids(fitted, new, old)
    tables = {name: old[name].translation(new[name]) for name in new if name in regained or new[name] != old[name]}

    def translate(name: str, values: Any, place: Any = None) -> Any:
        if name not in tables:
            return values
        before = np.asarray(values).astype(np.int64).reshape(-1)
        if before.max(initial=0) >= len(tables[name]):
            raise ValueError(f"Column {name!r} has codes that its encoder lacks. Was it fitted again since?")
        after = tables[name][before]
        earlier_rows, earlier_labels = lost.pop((name, place), ([], []))
        after[earlier_rows] = [new[name].codes.get(label, UNKNOWN) for label in earlier_labels]
        if len(rows := np.flatnonzero(after == UNKNOWN)):
            label_of = {code: label for label, code in old[name].classes.items()}
            earlier = dict(zip(earlier_rows, earlier_labels))
            labels = pd.Series([earlier.get(row, label_of.get(before[row])) for row in rows], dtype=object)
            if not (new[name].nan and nan_absorbs):
                shown = ", ".join(repr(str(label)) for label in labels.unique()[:5])
                more = f" and {labels.nunique() - 5} more" if labels.nunique() > 5 else ""
                raise ValueError(f"Column {name.replace(GROUP_ID, '')!r} has {shown}{more}, {lacking}")
            after[rows] = 0
            lost.update({(name, place): (rows, labels.to_numpy())} if place else {})
        after = after.reshape(np.shape(values))
        return torch.from_numpy(after).to(values.dtype) if isinstance(values, torch.Tensor) else after[()]

    data = dict(dataset.data)
    for key, names in {
        "categoricals": [fitted.encoder_name(column) for column in dataset.flat_categoricals],
        "groups": [GROUP_ID + column for column in dataset.group_ids],
        "reals": [name if name in fitted.targets else "" for name in map(fitted.encoder_name, dataset.reals)],
    }.items():
        if tables.keys() & names:
            columns = [translate(name, data[key][:, index], (key, index)) for index, name in enumerate(names)]
            data[key] = torch.stack(columns, 1)
    data["target"] = [translate(name, values, "target") for name, values in zip(fitted.targets, data["target"])]
    constants = converted_constants(dataset, fitted, lambda name, values, *_: translate(name, values))
    # A group's statistics follow its id, which outlives a label that became NaN.
    grouping = [column for column in fitted.grouping_columns() & new.keys() if is_encoded(dataset, column)]
    reindex(fitted, {column: old[column].translation(new.get(GROUP_ID + column, new[column])) for column in grouping})
    for name in tables:
        fitted.set_vocabulary(name, new[name])
    fitted.store_in(dataset)
    vars(dataset).update(constants, data=data, **({_LOST: lost} if lost or _LOST in vars(dataset) else {}))
    return True


def converted_constants(dataset: Any, fitted: Fitted, convert: Any) -> dict[str, Any]:
    """The dataset's attributes that hold encoded values outside its rows, after `convert(encoder's name, value)`.

    For values that belong to rows, it also gets a dataset of those rows.
    """
    fills, overwrite = dataset.encoded_constant_fill_strategy, dataset._overwrite_values
    if overwrite:
        overwrite = {**overwrite, "values": convert(fitted.encoder_name(overwrite["variable"]), overwrite["values"])}
    fills = {column: convert(fitted.encoder_name(column), value) for column, value in fills.items()}
    converted = {"encoded_constant_fill_strategy": fills, "_overwrite_values": overwrite}
    if FILLED_LAGS in vars(dataset):
        before, lags = vars(dataset)[FILLED_LAGS]
        rows = stand_in(dataset, data={key: dataset.data[key][before] for key in ("categoricals", "groups", "time")})
        converted[FILLED_LAGS] = before, {name: convert(fitted.encoder_name(name), lags[name], rows) for name in lags}
    return converted


def is_encoded(dataset: Any, column: str) -> bool:
    """Whether a GroupNormalizer saw this column as codes. Otherwise it saw the labels."""
    encodes_ids = is_a(dataset.target_normalizer, "GroupNormalizer", "MultiNormalizer")
    return column in dataset.flat_categoricals or (encodes_ids and column in dataset.group_ids)


def reindex(fitted: Fitted, translations: Mapping[str, Any]) -> None:
    """Move the rows of every GroupNormalizer to the new codes of these columns."""

    def moved(table: Any, columns: tuple[str, ...]) -> Any:
        rows = table.reset_index()
        for column in translations.keys() & columns:
            rows[column] = np.append(translations[column], UNKNOWN).take(rows[column], mode="clip")
            rows = rows[rows[column] != UNKNOWN]
        return rows.set_index(list(columns))

    for name, normalizer in fitted.transformers.items():
        if translations.keys() & groups_of(normalizer):
            tables = {columns: moved(table, columns) for columns, table in tables_of(normalizer).items()}
            fitted.transformers[name] = with_tables(normalizer, tables)
