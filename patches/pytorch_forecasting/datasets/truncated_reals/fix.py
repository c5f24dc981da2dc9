"""Keeps a dataset's reals as floats, because it makes integers of all of them if the first is an integer column."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in
from .._corrected import Correction

BUG = Bug(__name__)


class _Reals(Correction):
    def with_bug(self, dataset: Any) -> Any:
        if (twin := super().with_bug(dataset)) is not dataset:
            twin.data = {**dataset.data, "reals": dataset.data["reals"].long()}
        return twin


FIX = _Reals("pytorch_forecasting.truncated_reals", BUG, lambda each: not each.data["reals"].is_floating_point())
guard = FIX.guard


def _to_tensors(original: Any, dataset: Any, /, data: Any) -> Any:
    tensors = original(dataset, data)
    is_cut = not tensors["reals"].is_floating_point() and any(data[name].dtype.kind == "f" for name in dataset.reals)
    if not (is_cut and FIX.is_granted(dataset)):
        return tensors
    return {**tensors, "reals": torch.tensor(data[dataset.reals].to_numpy("float64"), dtype=torch.float32)}


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset_class, "_preprocess_data", FIX.record, expects=["data"])
        patcher.wrap(dataset_class, "_data_to_tensors", _to_tensors, expects=["data"])
