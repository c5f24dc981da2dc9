"""Turns an integer target into floats if it has an EncoderNormalizer, which can't be fitted on a tensor of integers."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from pytorch_forecasting.data.encoders import EncoderNormalizer

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)
_FAIL_ON_INTEGERS = (None, "relu", "count", "log", "softplus", "logit")


def _needs_floats(normalizer: Any) -> bool:
    """A subclass may convert the values itself, and so may other transformations."""
    return type(normalizer) is EncoderNormalizer and normalizer.transformation in _FAIL_ON_INTEGERS


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    floats = {
        name: "float64"
        for name, normalizer in zip(dataset.target_names, dataset.target_normalizers)
        if _needs_floats(normalizer) and data[name].dtype.kind == "i"
    }
    if floats:
        BUG.strikes()
        data = data.astype(floats)
    return original(dataset, data)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset_class, "_preprocess_data", _preprocess, expects=["data"])
