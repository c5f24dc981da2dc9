"""Has a normaliser that does not center divide by the spread, because the mean can be zero or negative."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from ... import BASE_MODEL_MODULES
from .._inputs import compare_with_datasets, normalizers

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.uncentered_scale")


def _scales_by_center(normalizer: Any) -> bool:
    return not normalizer.center and normalizer.method != "identity"


def _has_bad_scale(normalizer: Any) -> bool:
    return bool((np.asarray(normalizer.scale_) <= 0).any())


def _set_parameters(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> None:
    if not _scales_by_center(normalizer):
        original(normalizer, *args, **kwargs)
        return
    # An EncoderNormalizer is fitted again on each sample, also in an old model, so only the first fit counts.
    if BUG.is_cured and "scale_" not in vars(normalizer):
        MARK.put_on(normalizer)
    if not (BUG.is_cured and MARK.is_on(normalizer)):
        original(normalizer, *args, **kwargs)
        if MARK.is_on(normalizer):
            MARK.warn_patch_is_off()
        elif _has_bad_scale(normalizer):  # a positive mean is a usable scale, and needs no warning
            (MARK.warn_trained_with_bug if BUG.is_cured else BUG.strikes)()
        return
    BUG.strikes()
    setting, normalizer.center = normalizer.center, True
    try:
        original(normalizer, *args, **kwargs)
    finally:
        normalizer.center = setting
    normalizer.center_ = (torch if torch.is_tensor(normalizer.center_) else np).zeros_like(normalizer.center_)


def _has_fix(dataset: Any) -> bool | None:
    # A GroupNormalizer, which the fix leaves alone, has no scale_.
    affected = [each for each in normalizers(dataset) if "scale_" in vars(each) and _scales_by_center(each)]
    return any(map(MARK.is_on, affected)) if affected else None


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        compare_with_datasets(module, patcher, MARK, _has_fix)
        return
    patcher.wrap(patcher.expect(module, "TorchNormalizer"), "_set_parameters", _set_parameters)
