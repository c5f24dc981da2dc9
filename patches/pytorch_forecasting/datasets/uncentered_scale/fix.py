"""Has a normaliser that does not center divide by the spread, wherever the mean is zero or negative."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import RECORD
from compatshim.kit.stand_in import stand_in

from ... import BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES, defined_in
from .. import SCALE_WITH_BUG
from .._inputs import InputFix, keep_in_agreement
from .datasets import MARK, UNUSABLE, has_bug, is_needed, normalizer_with_bug, scales_by_center, to_tensors, with_bug

BUG = Bug(__name__)
_CONSTANT = 2e-3
"""The library adds up to half of this to every spread."""


def _usable(mean: Any, spread: Any) -> Any:
    """The mean where it is usable, and else the spread. A constant has none, and its size does instead."""
    xp = torch if torch.is_tensor(mean) else np
    size = xp.maximum(abs(mean), xp.nan_to_num(spread, nan=1.0))
    return xp.where(mean < UNUSABLE, xp.where(spread > _CONSTANT, spread, size), mean)[()]


def _set_parameters(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> None:
    if not scales_by_center(normalizer):
        original(normalizer, *args, **kwargs)
        return
    # An EncoderNormalizer is fitted again on each sample, also in an old model, so only the first fit counts.
    if "scale_" not in vars(normalizer):
        MARK.record_fit(normalizer)
    if not MARK.was_fitted_with(normalizer):
        original(normalizer, *args, **kwargs)
        if (np.asarray(normalizer.scale_) < UNUSABLE).any():
            MARK.warn_trained_with_bug()
        return
    original(centered := stand_in(normalizer, center=True), *args, **kwargs)
    mean, spread = centered.center_, centered.scale_
    normalizer.center_, normalizer.scale_ = (torch if torch.is_tensor(mean) else np).zeros_like(mean), mean
    vars(normalizer).pop(SCALE_WITH_BUG, None)
    always = MARK.patch_id not in vars(normalizer).get(RECORD, ())  # compatshim 0.2.0 always took the spread
    if always or (np.asarray(mean) < UNUSABLE).any():
        BUG.strikes()
        normalizer.scale_, vars(normalizer)[SCALE_WITH_BUG] = spread if always else _usable(mean, spread), mean


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        fix = InputFix(MARK, is_needed, has_bug, with_bug, transformer_with_bug=normalizer_with_bug)
        keep_in_agreement(module, patcher, fix)
    elif module.__name__ in DATASET_MODULES:
        if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
            patcher.wrap(dataset_class, "_data_to_tensors", to_tensors, expects=["data"])
    else:
        patcher.wrap(patcher.expect(module, "TorchNormalizer"), "_set_parameters", _set_parameters)
