"""Keeps a dataset's reals as floats, because it makes integers of all of them if the first is an integer column.

The mark is on the encoders of the group ids. Every dataset has its own copies of those, and they travel in its
parameters to the model, to checkpoints, and to the datasets that are built for prediction.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

from ... import BASE_MODEL_MODULES
from ..._modules import defined_in
from .._inputs import InputFix, is_fitted, keep_in_agreement

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.truncated_reals")


def _group_encoders(dataset: Any) -> list[Any]:
    return [dataset._categorical_encoders.get(name) for name in dataset._group_ids]


def _is_marked(dataset: Any) -> bool:
    return any(map(MARK.is_on, _group_encoders(dataset)))


def _is_truncated(dataset: Any, data: Any, tensors: dict[str, Any]) -> bool:
    return not tensors["reals"].is_floating_point() and any(data[name].dtype.kind == "f" for name in dataset.reals)


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    is_rebuilt = all(map(is_fitted, [dataset.target_normalizer, *_group_encoders(dataset)]))
    data = original(dataset, data)
    if not is_rebuilt:
        for encoder in _group_encoders(dataset):
            MARK.put_on(encoder)
    return data


def _to_tensors(original: Any, dataset: Any, /, data: Any) -> Any:
    tensors = original(dataset, data)
    if not _is_truncated(dataset, data, tensors):
        return tensors
    if not _is_marked(dataset):
        MARK.warn_trained_with_bug()
        return tensors
    BUG.strikes()
    MARK.put_on(dataset)
    for encoder in _group_encoders(dataset):
        MARK.require(encoder)
    return {**tensors, "reals": torch.tensor(data[dataset.reals].to_numpy("float64"), dtype=torch.float32)}


def _has_bug(dataset: Any) -> bool:
    return not (dataset.data["reals"].is_floating_point() or _is_marked(dataset))


def _with_bug(dataset: Any) -> Any:
    if not MARK.is_on(dataset):
        return dataset
    return stand_in(dataset, data={**dataset.data, "reals": dataset.data["reals"].long()})


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        keep_in_agreement(module, patcher, InputFix(MARK, MARK.is_on, _has_bug, _with_bug))
    elif (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset_class, "_preprocess_data", _preprocess, expects=["data"])
        patcher.wrap(dataset_class, "_data_to_tensors", _to_tensors, expects=["data"])
