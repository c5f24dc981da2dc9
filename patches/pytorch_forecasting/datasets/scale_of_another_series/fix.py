"""Looks a sample's target_scale up by the labels of its series."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import setting
from ..._modules import around_samples, defined_in
from .._corrected import Correction
from .._series import first_rows, groups_of, key_of

BUG = Bug(__name__)


def _own_scale(dataset: Any, normalizer: Any, series: Any) -> Any:
    names = groups_of(normalizer)
    return normalizer.get_parameters([key_of(dataset, name, series) for name in names], names)


def _grouped_normalizers(dataset: Any) -> Iterator[tuple[int, Any]]:
    """Each with its target's position. Upstream refuses groups that are not among the group ids."""
    for position, each in enumerate(dataset.target_normalizers):
        if groups_of(each) and set(groups_of(each)) <= set(dataset.group_ids):
            yield position, each


def _has_the_same_codes(dataset: Any, name: str) -> bool:
    encoder = setting(dataset, "categorical_encoders").get(name)
    return bool(getattr(encoder, "classes_", None) == dataset.get_transformer(name, group_id=True).classes_)


def _shows(dataset: Any) -> bool:
    ids = dataset.group_ids
    for _, normalizer in _grouped_normalizers(dataset):
        if groups_of(normalizer) == ids and all(_has_the_same_codes(dataset, name) for name in ids):
            continue
        for series in dataset.data["groups"][first_rows(dataset)]:
            try:
                given = normalizer.get_parameters(series, ids)
            except Exception:  # pandas reads the spare codes as positions of columns
                return True
            if not np.array_equal(given, _own_scale(dataset, normalizer, series), equal_nan=True):
                return True
    return False


FIX = Correction("pytorch_forecasting.scale_of_another_series", BUG, _shows)
guard = FIX.guard


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    if not FIX.mark.is_on(dataset):
        return original(dataset, idx)
    series = dataset.data["groups"][dataset.index["index_start"].iat[idx]]
    normalizers = list(dataset.target_normalizers)
    for position, each in _grouped_normalizers(dataset):
        normalizers[position] = stand_in(each, get_parameters=partial(_always, _own_scale(dataset, each, series)))
    given = dataset.target_normalizer
    target_normalizer = stand_in(given, normalizers=normalizers) if "normalizers" in vars(given) else normalizers[0]
    return original(stand_in(dataset, target_normalizer=target_normalizer), idx)


def _always(value: Any, *_: Any) -> Any:
    return value


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "__init__", FIX.check)
        patcher.wrap(dataset, "_preprocess_data", FIX.record, expects=["data"])
        around_samples(patcher, dataset, _sample)
