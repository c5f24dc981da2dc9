"""Fills a column with the raw constant, if the dataset goes on to scale it sample by sample."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from ..._base import setting
from ..._modules import around_samples, defined_in
from .._corrected import Correction
from .._inputs import is_normalizer
from .._series import rows_before_gaps, with_fills

BUG = Bug(__name__)
_is_building = ContextVar("is_building", default=False)


def _raw_fills(dataset: Any) -> dict[str, float]:
    """A target is left out, since each sample takes it from the raw targets."""
    return {
        name: float(value)
        for name, value in (setting(dataset, "constant_fill_strategy") or {}).items()
        if name not in dataset.target_names and is_normalizer(dataset.get_transformer(name), "EncoderNormalizer")
    }


def _shows(dataset: Any) -> bool:
    return bool(_raw_fills(dataset) and rows_before_gaps(dataset))


FIX = Correction("pytorch_forecasting.fill_with_encoder_normalizer", BUG, _shows)
guard = FIX.guard


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    with holding(_is_building, True):
        return FIX.record(original, dataset, data)


def _transform(original: Any, dataset: Any, /, name: str, values: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(dataset, name, values, *args, **kwargs)
    except (RuntimeError, TypeError):  # the dataset's own fit, on a table, is of no use until the first sample's
        if not (_is_building.get() and name in _raw_fills(dataset)):
            raise
    BUG.strikes()
    return values.astype(float)


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    return original(with_fills(dataset, _raw_fills(dataset)) if FIX.mark.is_on(dataset) else dataset, idx)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "__init__", FIX.check)
        patcher.wrap(dataset, "_preprocess_data", _preprocess, expects=["data"])
        patcher.wrap(dataset, "transform_values", _transform, expects=["name", "values"])
        around_samples(patcher, dataset, _sample)
