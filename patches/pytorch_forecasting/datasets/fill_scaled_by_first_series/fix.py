"""Scales the constant that fills a gap as the rest of its series is scaled."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from ..._base import setting
from ..._modules import around_samples, defined_in
from .._corrected import Correction
from .._series import groups_of, key_of, rows_before_gaps, rows_of, with_fills

BUG = Bug(__name__)
_ID = "pytorch_forecasting.fill_scaled_by_first_series"


def _by_group(dataset: Any) -> Iterator[tuple[str, float, Any]]:
    """Each constant whose scaled value depends on the series, with its column and its normaliser."""
    for name, value in (setting(dataset, "constant_fill_strategy") or {}).items():
        normalizer: Any = dataset.get_transformer(name) if name in dataset.reals else None
        if groups_of(normalizer) and (normalizer.center or normalizer.preprocess(np.array([float(value)]))[0]):
            yield name, value, normalizer


def _columns_not_kept(dataset: Any) -> list[str]:
    needed = {name for _, _, normalizer in _by_group(dataset) for name in groups_of(normalizer)}
    return sorted(needed - {*dataset.flat_categoricals, *dataset.group_ids})


def _key(dataset: Any, name: str, row: int) -> Any:
    if name in dataset.flat_categoricals:
        return int(dataset.data["categoricals"][row, dataset.flat_categoricals.index(name)])
    return key_of(dataset, name, dataset.data["groups"][row])


def _own_fills(dataset: Any, row: int) -> dict[str, Any]:
    """Those constants, scaled for the series of this row."""
    fills = {}
    for name, value, normalizer in _by_group(dataset):
        groups = groups_of(normalizer)
        scale = normalizer.get_parameters([_key(dataset, each, row) for each in groups], groups)
        fills[name] = normalizer.transform(np.array([value]), target_scale=np.array([scale]))[0]
    return fills


def _shows(dataset: Any) -> bool:
    if not (any(_by_group(dataset)) and (rows := rows_before_gaps(dataset))):
        return False
    fills = (each for row in rows for each in _own_fills(dataset, row).items())
    given = dataset.encoded_constant_fill_strategy
    return bool(_columns_not_kept(dataset)) or any(not np.isclose(given[name], fill) for name, fill in fills)


FIX = Correction(_ID, BUG, _shows)
guard = FIX.guard


def _build(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
    FIX.check(original, dataset, *args, **kwargs)
    if FIX.mark.is_on(dataset) and (columns := _columns_not_kept(dataset)):
        message = (
            f"A constant in constant_fill_strategy can't be scaled by {columns[0]!r}, which the dataset doesn't keep. "
            "Add that column to static_categoricals, or add rows for the missing steps."
        )
        raise ValueError(refusal(_ID, message))


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    if not FIX.mark.is_on(dataset):
        return original(dataset, idx)
    start, _, missing = rows_of(dataset, idx)
    return original(with_fills(dataset, _own_fills(dataset, start)) if missing else dataset, idx)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "__init__", _build)
        patcher.wrap(dataset, "_preprocess_data", FIX.record, expects=["data"])
        around_samples(patcher, dataset, _sample)
