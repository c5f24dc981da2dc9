"""Remembers the labels that a model has learnt by training on a dataset with encoders of its own.

Such a run trains the embedding's rows for the new labels, while the model's own encoders go on naming the old ones.
"""

from __future__ import annotations

from typing import Any

from .fitted import Fitted, of_dataset
from .rebuilding import embedded, rows_of
from .vocabulary import Vocabulary

KEY = "_fine_tuned_labels"
"""An attribute of the model and an entry of its checkpoints: for some encoders, the label of each row."""


def vocabularies(model: Any, fitted: Fitted) -> dict[str, Vocabulary]:
    """The labels that the model's weights stand for."""
    learnt = {} if fitted.labels_final else vars(model).get(KEY, {})
    return {name: each._replace(codes=learnt.get(name, each.codes)) for name, each in fitted.vocabularies().items()}


def taught_by(datasets: list[Any], model: Any, fitted: Fitted) -> dict[str, Vocabulary]:
    """The vocabularies that training on these datasets, as they are, would change.

    That takes a row for each new label, and the model's own code for each label that it knows.
    """
    known, taught = vocabularies(model, fitted), {}
    for table, name in ({} if fitted.labels_final else embedded(model, fitted)).items():
        owns = [of_dataset(dataset).vocabularies().get(name) for dataset in datasets]
        old, own = known.get(name), owns[0] if owns else None
        if old is None or own is None or own.nan != old.nan or own.codes.keys() <= old.codes.keys():
            continue
        keeps_codes = all(old.codes.get(label, code) == code for label, code in own.codes.items())
        if keeps_codes and own.size <= rows_of(model, table) and all(each == own for each in owns):
            by_code = {code: label for each in (old, own) for label, code in each.codes.items()}
            taught[name] = own._replace(codes={by_code[code]: code for code in sorted(by_code)})
    return taught


def remember(model: Any, learnt: dict[str, dict[Any, int]] | None) -> None:
    vars(model).pop(KEY, None)
    if learnt:
        vars(model)[KEY] = learnt


def learnt_by(model: Any) -> dict[str, dict[Any, int]]:
    return dict(vars(model).get(KEY, {}))
