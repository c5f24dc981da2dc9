"""Hands a normaliser integers as floats, because it casts the scaled values back to the dtype that it was given."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

from ... import BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES, defined_in
from .._inputs import InputFix, is_normalizer, keep_in_agreement, transformers_of

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.normalized_integers")
_CORRECTED = "_integer_reals"
"""On a dataset: the names of the reals whose values, and of those whose fill values, upstream would have cut."""
_in_dataset = ContextVar("in_dataset", default=False)


def _is_integer(values: Any) -> bool:
    return getattr(getattr(values, "dtype", None), "kind", None) in ("i", "u")


def _keeps_integers(normalizer: Any) -> bool:
    return normalizer.method != "identity" and normalizer.transformation in (None, "relu", "count")


def _fit(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Only the first fit counts. An old model's normaliser may be fitted again, and an EncoderNormalizer always is."""
    if not {"center_", "norm_"} & vars(normalizer).keys():
        MARK.put_on(normalizer)
    return original(normalizer, *args, **kwargs)


def _transform(original: Any, normalizer: Any, /, y: Any, *args: Any, **kwargs: Any) -> Any:
    if _is_integer(y) and _keeps_integers(normalizer):
        if MARK.is_on(normalizer):
            y = y.astype("float64")
        if not _in_dataset.get():  # a dataset also transforms columns that no model reads
            _report(normalizer)
    return original(normalizer, y, *args, **kwargs)


def _report(normalizer: Any) -> None:
    if MARK.is_on(normalizer):
        BUG.strikes()
        MARK.require(normalizer)
    else:
        MARK.warn_trained_with_bug()


def _normalizers(dataset: Any) -> dict[str, Any]:
    """By real, those that would cut integers. An EncoderNormalizer is given floats, sample by sample."""
    found = {name: dataset.get_transformer(name) for name in dataset.reals}
    plain = {name: each for name, each in found.items() if not is_normalizer(each, "EncoderNormalizer")}
    return {name: each for name, each in plain.items() if is_normalizer(each) and _keeps_integers(each)}


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    integers = {name for name, dtype in data.dtypes.items() if dtype.kind in "iu"}
    if dataset.multi_target and not integers.issuperset(dataset.target_names):  # they go into one array of floats
        integers -= set(dataset.target_names)
    with holding(_in_dataset, True):
        data = original(dataset, data)
    normalizers = _normalizers(dataset)
    fills = (dataset.constant_fill_strategy or {}) if dataset.allow_missing_timesteps else {}
    columns = [name for name in normalizers if name in integers]
    filled = [name for name in normalizers if name in fills and _is_integer(np.asarray(fills[name]))]
    for name in {*columns, *filled}:
        _report(normalizers[name])
    corrected = [[name for name in names if MARK.is_on(normalizers[name])] for names in (columns, filled)]
    if any(corrected):
        vars(dataset)[_CORRECTED] = corrected
    return data


def _corrected(dataset: Any) -> Any:
    if _CORRECTED in vars(dataset):
        return vars(dataset)[_CORRECTED]
    # compatshim 0.2.0 saved this on the normalisers instead.
    return [name for name, each in _normalizers(dataset).items() if "_saw_integers" in vars(each)], []


def _has_bug(dataset: Any) -> bool:
    unmarked = [name for name, each in _normalizers(dataset).items() if not MARK.is_on(each)]
    reals, fills = dataset.data["reals"], dataset.encoded_constant_fill_strategy
    if dataset.allow_missing_timesteps and any(_is_integer(fills.get(name)) for name in unmarked):
        return True
    # If all reals are whole numbers, another bug has cut them.
    columns = (reals[:, dataset.reals.index(name)] for name in unmarked if reals.is_floating_point())
    return any(column.any() and not (column % 1).any() for column in columns)


def _with_bug(dataset: Any) -> Any:
    columns, filled = _corrected(dataset)
    if not (columns or filled):
        return dataset
    reals, fills = dataset.data["reals"].clone(), dataset.encoded_constant_fill_strategy
    for name in columns:
        reals[:, dataset.reals.index(name)].trunc_()
    fills = {**fills, **{name: np.trunc(float(fills[name])) for name in filled}}
    return stand_in(dataset, data={**dataset.data, "reals": reals}, encoded_constant_fill_strategy=fills)


def _missed(model: Any) -> bool:
    marked = list(filter(MARK.is_on, transformers_of(getattr(model, "dataset_parameters", None) or {})))
    return bool(marked) and not any(MARK.is_needed_by(each) or "_saw_integers" in vars(each) for each in marked)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        fix = InputFix(MARK, lambda dataset: any(_corrected(dataset)), _has_bug, _with_bug, _missed)
        keep_in_agreement(module, patcher, fix)
    elif module.__name__ in DATASET_MODULES:
        if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
            patcher.wrap(dataset_class, "_preprocess_data", _preprocess, expects=["data"])
    else:
        for name in ("TorchNormalizer", "GroupNormalizer", "EncoderNormalizer"):
            patcher.wrap(patcher.expect(module, name), "fit", _fit)
        patcher.wrap(module.TorchNormalizer, "transform", _transform, expects=["y"])
