"""The ranks agree on labels and scales. Every rank computes the same result from the same gathered facts."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

from torch.nn.parameter import is_lazy

from compatshim.kit.torch.ranks import all_equal, gather, together
from compatshim.kit.warning import warn

from . import rebuilding
from .fitted import GROUP_ID, Fitted, of_dataset
from .recoding import align_group_ids, is_encoded, recode, reindex
from .rescaling import rescale
from .scale_agreement import agree_on_scales
from .vocabulary import Vocabulary

UNKNOWN_TO_MODEL = (
    "which the model has no label for, so it can't be recoded. Pass every category to from_dataset as "
    "global_categories, or encode the column with NaNLabelEncoder(add_nan=True)."
)


class _Report(NamedTuple):
    """What one rank knows."""

    model: dict[str, Vocabulary]
    data: list[dict[str, Vocabulary]]
    fixed: set[str]
    first_time: Any


def compare(model: Any, datasets: list[Any], with_scales: bool = True) -> tuple[bool, bool]:
    """Whether the ranks' models differ, or lack room for their data's labels, and whether their datasets differ."""
    try:
        own, fits = Fitted(model.dataset_parameters), [of_dataset(dataset) for dataset in datasets]
        labels, closed = own.vocabularies(), rebuilding.closed_encoders(model, own)
        sizes = [(name, each.size) for fit in fits for name, each in fit.vocabularies().items() if name in closed]
        too_small = any(size > labels[name].size for name, size in sizes)
        found = too_small, own.fingerprint(False), [fit.fingerprint(with_scales) for fit in fits]
    except Exception:  # a user's own encoder or scaler, which we can't read and so leave alone
        found = None
    if None in (ranks := gather(found)):
        return False, False
    lack_room, models, data = zip(*ranks)
    return any(lack_room) or not all_equal([*models]), not all_equal([*data])


def agree(model: Any, datasets: list[Any], with_scales: bool = True) -> bool:
    """Update the model and the datasets, and say whether they changed. It is all or nothing, on every rank.

    If it can't be done, a job that would run as it is goes on with a warning.
    """
    models_differ, data_differs = compare(model, datasets, with_scales)
    if not models_differ and not data_differs:
        return False
    earlier = [dict(vars(dataset)) for dataset in datasets]
    try:
        adopt = _negotiate(model, datasets, data_differs and with_scales)
    except Exception as error:
        for dataset, attributes in zip(datasets, earlier):
            dataset.__dict__ = attributes
        shapes = [tuple(tensor.shape) for tensor in model.parameters() if not is_lazy(tensor)]
        ranks = gather((shapes, Fitted(model.dataset_parameters).labels_final))
        if not all_equal(ranks) or ranks[0][1]:  # DDP would refuse these models, or the labels were promised
            raise
        warn(f"The ranks could not agree, so a category or a scaled value may mean something else on each: {error}")
        return False
    adopt()
    return True


def _negotiate(model: Any, datasets: list[Any], merge_scales: bool) -> Callable[[], None]:
    fitted = Fitted(model.dataset_parameters)
    own, closed = fitted.vocabularies(), rebuilding.closed_encoders(model, fitted)

    def report() -> _Report:
        times = [fitted.parameters["min_prediction_idx"], *(dataset.min_prediction_idx for dataset in datasets)]
        data = [of_dataset(dataset).vocabularies() for dataset in datasets]
        return _Report(own, data, rebuilding.fixed_encoders(model, fitted), min(times))

    def relabel() -> None:
        for dataset in datasets:
            recode(dataset, labels, closed, UNKNOWN_TO_MODEL, nan_absorbs=fitted.labels_final)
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
    together(lambda: plans.append(rebuilding.plan_adoption(model, fitted, reports[model.global_rank].fixed)))
    return plans[0]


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
