"""The ranks agree on labels and scales. Every rank computes the same result from the same gathered facts."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from compatshim import Bug
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.ranks import all_equal, gather, together

from . import rebuilding
from .fitted import GROUP_ID, Fitted, fit_digest, of_dataset
from .recoding import align_group_ids, is_encoded, recode, reindex
from .rescaling import rescale
from .scale_agreement import agree_on_scales
from .vocabulary import Vocabulary

BUG = Bug(__name__)
ID = "pytorch_forecasting.global_embeddings"
UNKNOWN_TO_MODEL = (
    "which the model has no label for, so it would be taken for another. Leave those rows out, or train a model that "
    "knows them: pass every category to from_dataset as global_categories, or encode the column with "
    "NaNLabelEncoder(add_nan=True)."
)


class _Report(NamedTuple):
    """What one rank knows."""

    model: dict[str, Vocabulary]
    data: list[dict[str, Vocabulary]]
    fixed: set[str]
    first_time: Any


def _compare(model: Any, datasets: list[Any], with_scales: bool = True) -> tuple[bool, bool]:
    """Whether the ranks' models differ, or lack room for their data's labels, and whether their datasets differ."""
    try:
        own, fits = Fitted(model.dataset_parameters), [of_dataset(dataset) for dataset in datasets]
        labels, closed = own.vocabularies(), rebuilding.closed_encoders(model, own)
        sizes = [(name, each.size) for fit in fits for name, each in fit.vocabularies().items() if name in closed]
        small = {name for name, size in sizes if size > labels[name].size}
        too_small = bool(small and small - rebuilding.fixed_encoders(model, own))  # trained layers can't grow
        found = too_small, own.fingerprint(False), [fit.fingerprint(with_scales) for fit in fits]
    except Exception:  # a user's own encoder or scaler, which we can't read and so leave alone
        found = None
    if None in (ranks := gather(found)):
        return False, False
    lack_room, models, data = zip(*ranks)
    return any(lack_room) or not all_equal([*models]), not all_equal([*data])


def agree(model: Any, datasets: list[Any], with_scales: bool = True) -> bool:
    """Update the model and the datasets, and say whether they changed. It is all or nothing, on every rank."""
    models_differ, data_differs = _compare(model, datasets, with_scales)
    if not models_differ and not data_differs:
        return False
    earlier = [dict(vars(dataset)) for dataset in datasets]
    try:
        adopt, data_changed = _negotiate(model, datasets, data_differs and with_scales)
    except Exception as error:
        BUG.strikes()
        for dataset, attributes in zip(datasets, earlier):
            dataset.__dict__ = attributes
        raise ValueError(refusal(ID, f"The ranks can't agree on labels and scales. {error}")) from error
    if models_differ or data_changed:
        BUG.strikes()
    adopt()
    return True


def refuse_differences(trainer: Any, datasets: list[Any]) -> None:
    """For a strategy that spreads the weights over the ranks, so that no layer can be resized."""
    model = trainer.lightning_module
    own = Fitted(model.dataset_parameters)
    closed = rebuilding.closed_encoders(model, own)
    fits = [(name, each) for name, each in own.label_encoders().items() if name in closed]
    fits += [pair for dataset in datasets for pair in of_dataset(dataset).scalers().items()]
    digests = set()
    for name, each in fits:
        with suppress(Exception):  # a user's own encoder or scaler, which we can't read
            digests.add((name, fit_digest(each)))
    ranks = gather(digests)
    if differing := sorted({name for rank in ranks for name, _ in rank ^ ranks[0]}):
        message = (
            f"The ranks have different labels or scales for {differing[0]!r}, and under "
            f"{type(trainer.strategy).__name__} they can't be merged. Fit the encoders and scalers on all rows, and "
            "build each shard with TimeSeriesDataSet.from_parameters."
        )
        BUG.strikes()
        raise ValueError(refusal(ID, message))


def _negotiate(model: Any, datasets: list[Any], merge_scales: bool) -> tuple[Callable[[], None], bool]:
    """Update the datasets. Return the function that updates the model, and whether any rank's data has changed."""
    earlier = [dataset.data for dataset in datasets]
    fitted = Fitted(model.dataset_parameters)
    own, closed = fitted.vocabularies(), rebuilding.closed_encoders(model, fitted)

    def report() -> _Report:
        times = [fitted.parameters["min_prediction_idx"], *(dataset.min_prediction_idx for dataset in datasets)]
        data = [of_dataset(dataset).vocabularies() for dataset in datasets]
        return _Report(own, data, rebuilding.fixed_encoders(model, fitted), min(times))

    def relabel() -> None:
        for dataset in datasets:
            recode(dataset, labels, closed, UNKNOWN_TO_MODEL)
        encoded = [
            name for name in fitted.grouping_columns() & own.keys() if all(is_encoded(d, name) for d in datasets)
        ]
        reindex(fitted, {name: own[name].translation(labels[name]) for name in encoded})
        for name in own:
            fitted.set_vocabulary(name, labels[name])
        for dataset in datasets if fitted.scales_agreed else ():
            rescale(dataset, fitted.scalers())

    reports = together(report)
    labels = _agree_on_labels(reports, closed)
    align_group_ids(fitted, labels, own)
    together(relabel)
    if merge_scales and all(each.data for each in reports):
        scalers = agree_on_scales(datasets)
        fitted.transformers.update({name: scalers[name] for name in scalers.keys() & fitted.scalers().keys()})
        fitted.scales_agreed = True
    fitted.labels_final = True
    # Rank 0's checkpoint would otherwise filter out the series that end before its own begin.
    fitted.parameters = {**fitted.parameters, "min_prediction_idx": min(each.first_time for each in reports)}
    plans: list[Callable[[], None]] = []

    def plan() -> bool:
        plans.append(rebuilding.plan_adoption(model, fitted, reports[model.global_rank].fixed))
        return any(dataset.data is not data for dataset, data in zip(datasets, earlier))

    data_changed = any(together(plan))
    return plans[0], data_changed


def _agree_on_labels(reports: list[_Report], closed: set[str]) -> dict[str, Vocabulary]:
    agreed = {}
    for name in dict.fromkeys(name for report in reports for name in report.model):
        if not all(name in report.model for report in reports):
            raise ValueError(f"Column {name.replace(GROUP_ID, '')!r} is categorical on some ranks only.")
        models = [report.model[name] for report in reports]
        in_data = [data[name] for report in reports for data in report.data if name in data]
        is_fixed = any(name in report.fixed for report in reports)
        if all_equal(models) and (is_fixed or all(each.codes.keys() <= models[0].codes.keys() for each in in_data)):
            agreed[name] = models[0]
        elif name in closed and not all_equal([bool(each.nan) for each in models]):
            raise ValueError(f"Column {name!r} has add_nan=True on some ranks only.")
        else:
            distinct = {id(each.codes): each.codes for each in models + in_data}  # a model shares its dataset's
            agreed[name] = Vocabulary.numbered(chain(*distinct.values()), models[0].nan)
    return agreed
