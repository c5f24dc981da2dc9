"""The ranks agree on labels and scales. Every rank computes the same result from the same gathered facts."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ..._ranks import all_equal, together
from . import rebuilding
from .fitted import GROUP_ID, Fitted, of_dataset, of_model
from .recoding import align_group_ids, is_encoded, recode, reindex
from .rescaling import fit_digest, rescale
from .scale_agreement import agree_on_scales
from .vocabulary import Vocabulary

UNKNOWN_TO_MODEL = (
    "which the model has no label for, so the dataset can't be recoded. Pass every category to from_dataset as "
    "global_categories, or encode the column with NaNLabelEncoder(add_nan=True)."
)


class _Report(NamedTuple):
    """What one rank knows."""

    model: dict[str, Vocabulary]
    data: list[dict[str, Vocabulary]]
    fits: list[dict[str, bytes]]
    fixed: set[str]
    """Encoders whose labels can't change."""
    first_time: Any


def agree(model: Any, datasets: list[Any]) -> Fitted | None:
    """Update the model and its training datasets. Returns what the model adopted, or None if nothing changed."""
    reports = together(lambda: _report(model, datasets))
    fitted = of_model(model)
    assert fitted is not None
    closed = rebuilding.closed_encoders(model, fitted)
    vocabularies = _agree_on_labels(reports, closed)
    own = fitted.vocabularies()
    data_differs = not (
        all_equal([report.fits for report in reports]) and all_equal([report.data for report in reports])
    )
    models_differ = not all_equal([report.model for report in reports])
    if not data_differs and not models_differ and all(vocabularies[name] == own[name] for name in closed & own.keys()):
        return None
    align_group_ids(fitted, vocabularies)
    merges_scales = data_differs and all(report.data for report in reports)

    def relabel() -> None:
        for dataset in datasets:
            recode(dataset, vocabularies, closed, UNKNOWN_TO_MODEL)
        if fitted.agreed or not merges_scales:  # otherwise the merged statistics replace these
            columns = [
                name
                for name in fitted.grouping_columns()
                if name in own and (not datasets or is_encoded(datasets[0], name))
            ]
            reindex(fitted, {name: own[name].translation(vocabularies[name]) for name in columns})
        for name in own:
            fitted.set_vocabulary(name, vocabularies[name])
        for dataset in datasets if fitted.agreed else ():
            rescale(dataset, fitted.scalers())

    together(relabel)
    if merges_scales:
        scalers = agree_on_scales(datasets)
        fitted.transformers.update({name: scalers[name] for name in scalers.keys() & fitted.scalers().keys()})
        fitted.agreed = True
    # Rank 0's checkpoint would otherwise filter out the series that end before its own begin.
    fitted.parameters = {
        **fitted.parameters,
        "min_prediction_idx": min(report.first_time for report in reports),
    }
    sizes = together(lambda: _adopt(model, fitted, reports[model.trainer.global_rank].fixed))
    for name in sizes[0]:
        if not all_equal([size.get(name) for size in sizes]):
            raise ValueError(
                f"embedding_sizes for {name!r} differs between the ranks: {[size.get(name) for size in sizes]}."
            )
    return fitted


def _adopt(model: Any, fitted: Fitted, fixed: set[str]) -> dict[str, Any]:
    rebuilding.adopt(model, fitted, fixed)
    return {name: np.ravel(model.hparams.embedding_sizes[name]).tolist() for name in rebuilding.embedded(model, fitted)}


def _report(model: Any, datasets: list[Any]) -> _Report:
    fitted = of_model(model)
    assert fitted is not None
    own = fitted.vocabularies()
    fits = [of_dataset(dataset) for dataset in datasets]
    data = [
        {name: own[name] if own.get(name) == value else value for name, value in fit.vocabularies().items()}
        for fit in fits
    ]
    return _Report(
        own,
        data,
        [{name: fit_digest(scaler) for name, scaler in fit.scalers().items()} for fit in fits],
        rebuilding.fixed_encoders(model, fitted),
        min([fitted.parameters["min_prediction_idx"], *(dataset.min_prediction_idx for dataset in datasets)]),
    )


def _agree_on_labels(reports: list[_Report], closed: set[str]) -> dict[str, Vocabulary]:
    agreed = {}
    unions: dict[tuple[int, ...], Vocabulary] = {}
    for name in dict.fromkeys(name for report in reports for name in report.model):
        if not all(name in report.model for report in reports):
            raise ValueError(f"Column {name.replace(GROUP_ID, '')!r} is categorical on some ranks only.")
        models = [report.model[name] for report in reports]
        in_data = [data[name] for report in reports for data in report.data if name in data]
        fixed = any(name in report.fixed for report in reports)
        if all_equal(models) and (fixed or all(map(models[0].covers, in_data))):
            agreed[name] = models[0]
            continue
        if name in closed and not all_equal([vocabulary.has_nan for vocabulary in models]):
            raise ValueError(f"Column {name!r} has add_nan=True on some ranks only.")
        parts = {id(vocabulary): vocabulary for vocabulary in models + in_data}
        if tuple(parts) not in unions:
            unions[tuple(parts)] = Vocabulary.union(list(parts.values()))
        agreed[name] = unions[tuple(parts)]
    return agreed
