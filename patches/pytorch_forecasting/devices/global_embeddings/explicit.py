"""Gives a dataset and its model all labels up front: `Model.from_dataset(dataset, global_categories=...)`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from .fitted import GROUP_ID, Fitted, of_dataset
from .rebuilding import embedding_size, resized_output
from .recoding import recode
from .vocabulary import Vocabulary


def use_global_categories(dataset: Any, categories: Any, arguments: dict[str, Any]) -> list[str]:
    """Recode `dataset`, update `from_dataset`'s other arguments, and return the encoders that were set."""
    fitted = of_dataset(dataset)
    own = fitted.vocabularies()
    wanted = {name: Vocabulary.numbered(labels, own[name].nan) for name, labels in _labels(categories, fitted).items()}
    closed = list(wanted)
    if sizes := arguments.get("embedding_sizes"):  # upstream would drop the columns that a partial dict leaves out
        known = {**own, **wanted}
        names = [name for name in {**known, **sizes} if name in dataset.categoricals]
        resized = {name: embedding_size(name, known[fitted.encoder_name(name)], sizes.get(name)) for name in names}
        arguments["embedding_sizes"] = {**resized, **sizes}
    ids = {GROUP_ID + name: Vocabulary.numbered(wanted[name].codes, None) for name in closed}
    recode(dataset, {**ids, **wanted}, closed, "which global_categories lacks.", nan_absorbs=False)
    if "output_size" in arguments:
        arguments["output_size"] = resized_output(arguments["output_size"], fitted, of_dataset(dataset))
    return closed


def _labels(categories: Any, fitted: Fitted) -> dict[str, list[Any]]:
    is_frame = isinstance(categories, pd.DataFrame)
    if not is_frame and not isinstance(categories, Mapping):
        raise TypeError(
            f"global_categories takes a mapping from column to values, or a DataFrame, not {type(categories).__name__}."
        )
    known = fitted.vocabularies()
    names = sorted({name.replace(GROUP_ID, "") for name in known})
    labels: dict[str, list[Any]] = {}
    for column, values in categories.items():
        name = fitted.encoder_name(column)
        name = name if name in known else f"{GROUP_ID}{name}"
        if name not in known and is_frame:
            continue
        if name not in known:
            raise ValueError(f"global_categories names {column!r}, which is not among the categorical columns {names}.")
        if isinstance(values, (str, bytes)) or not isinstance(values, Iterable):
            raise TypeError(f"global_categories[{column!r}] must be a collection of values, not {values!r}.")
        series = values if isinstance(values, pd.Series) else pd.Series(list(values), dtype=object)
        labels.setdefault(name, []).extend(series.dropna().unique().tolist())
    if is_frame and not labels:
        raise ValueError(f"global_categories has none of the categorical columns {names}.")
    return labels
