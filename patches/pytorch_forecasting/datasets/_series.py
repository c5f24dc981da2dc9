"""Finds a dataset's series, and what a GroupNormalizer calls each."""

from __future__ import annotations

from typing import Any

import torch

from compatshim.kit.stand_in import stand_in

from .._base import setting
from ._inputs import is_normalizer

_LABELS = "_labels_by_code"


def groups_of(transformer: Any) -> list[str]:
    """The columns by which it scales, if it is a GroupNormalizer."""
    return list(setting(transformer, "groups") or ()) if is_normalizer(transformer, "GroupNormalizer") else []


def first_rows(dataset: Any) -> list[int]:
    """Where each series starts."""
    groups = dataset.data["groups"]
    return [0, *(torch.nonzero((groups[1:] != groups[:-1]).any(1))[:, 0] + 1).tolist()]


def rows_before_gaps(dataset: Any) -> list[int]:
    groups, times = dataset.data["groups"], dataset.data["time"]
    rows: list[int] = torch.nonzero((times.diff() > 1) & (groups[1:] == groups[:-1]).all(1))[:, 0].tolist()
    return rows


def rows_of(dataset: Any, idx: Any) -> tuple[int, int, int]:
    """A sample's first and last row, and how many steps are missing between them."""
    start, end = (int(dataset.index[column].iat[idx]) for column in ("index_start", "index_end"))
    return start, end, int(dataset.data["time"][end] - dataset.data["time"][start]) - (end - start)


def with_fills(dataset: Any, fills: dict[str, Any]) -> Any:
    """A twin that writes these encoded values into missing steps. Each is a number, or one for each such step."""
    return stand_in(dataset, encoded_constant_fill_strategy={**dataset.encoded_constant_fill_strategy, **fills})


def _label(dataset: Any, name: str, code: int) -> Any:
    classes = dataset.get_transformer(name, group_id=True).classes_
    known = vars(dataset).setdefault(_LABELS, {})
    if name not in known or known[name][0] is not classes:  # ranks that agree on their labels replace the encoder
        known[name] = classes, {each: label for label, each in classes.items()}
    return known[name][1][code]


def key_of(dataset: Any, name: str, series: Any) -> Any:
    """What a normaliser saw in the column of this group id. The dataset numbers its series with another encoder."""
    label = _label(dataset, name, int(series[dataset.group_ids.index(name)]))
    encodes_all = any(is_normalizer(dataset.target_normalizer, each) for each in ("GroupNormalizer", "MultiNormalizer"))
    encoder = dataset.get_transformer(name) if encodes_all or name in dataset.flat_categoricals else None
    return label if encoder is None else encoder.classes_.get(label, 0)
