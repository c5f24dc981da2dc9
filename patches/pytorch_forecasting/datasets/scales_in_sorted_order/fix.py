"""Looks each row's scale up by its group, where pandas' join may reorder them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.refusal import refusal

from .._inputs import InputFix, keep_in_agreement, transformers_of
from .._series import groups_of

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.scales_in_sorted_order")


def _fit(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(normalizer, *args, **kwargs)
    MARK.record_fit(normalizer)
    return result


def _scales(original: Any, normalizer: Any, /, X: Any) -> Any:
    joined, groups = original(normalizer, X), groups_of(normalizer)
    if not groups or normalizer.scale_by_group or (rows := X[groups].set_index(groups).index).is_monotonic_increasing:
        return joined
    aligned = normalizer.norm_.reindex(rows).fillna(normalizer.missing_).to_numpy()
    if np.array_equal(aligned, joined, equal_nan=True):
        return joined
    if not MARK.was_fitted_with(normalizer):
        MARK.warn_trained_with_bug()
        return joined
    BUG.strikes()
    MARK.require(normalizer)
    return aligned


def _is_needed(dataset: Any) -> bool:
    return any(map(MARK.is_needed_by, transformers_of(dataset.get_parameters())))


def _with_bug(dataset: Any) -> Any:
    if not _is_needed(dataset):
        return dataset
    message = (
        "This model was trained on rows that had other groups' scales, and this dataset's are right. Retrain it, or "
        "build the dataset with TimeSeriesDataSet.from_parameters and the model's dataset_parameters."
    )
    raise ValueError(refusal(MARK.patch_id, message))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(normalizer := patcher.expect(module, "GroupNormalizer"), "fit", _fit)
    patcher.wrap(normalizer, "get_norm", _scales, expects=["X"])


def guard(module: ModuleType, patcher: Patcher) -> None:
    keep_in_agreement(module, patcher, InputFix(MARK, _is_needed, lambda dataset: False, _with_bug))
