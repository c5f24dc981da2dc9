"""Hands a normaliser integers as floats, because it casts the scaled values back to the dtype that it was given."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from ... import BASE_MODEL_MODULES
from .._inputs import compare_with_datasets, normalizers

BUG = Bug(__name__)
MARK = Mark("pytorch_forecasting.normalized_integers")
_SAW_INTEGERS = "_saw_integers"


def _truncates(normalizer: Any, y: Any) -> bool:
    """Whether `y` is an array or series of integers, and its transformation keeps them integers."""
    is_integer = getattr(getattr(y, "dtype", None), "kind", None) in ("i", "u")
    return is_integer and normalizer.method != "identity" and normalizer.transformation in (None, "relu", "count")


def _fit(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(normalizer, *args, **kwargs)
    MARK.put_on(normalizer)
    return result


def _fit_encoder(original: Any, normalizer: Any, /, *args: Any, **kwargs: Any) -> Any:
    """An EncoderNormalizer is fitted again on each sample, also in an old model, so only its first fit counts."""
    if "center_" not in vars(normalizer):
        MARK.put_on(normalizer)
    return original(normalizer, *args, **kwargs)


def _transform(original: Any, normalizer: Any, /, y: Any, *args: Any, **kwargs: Any) -> Any:
    if _truncates(normalizer, y):
        if not BUG.is_cured:
            (MARK.warn_patch_is_off if MARK.is_on(normalizer) else BUG.strikes)()
        elif MARK.is_on(normalizer):
            BUG.strikes()
            vars(normalizer)[_SAW_INTEGERS] = True
            y = y.astype("float64")
        else:
            MARK.warn_trained_with_bug()
    return original(normalizer, y, *args, **kwargs)


def _has_fix(dataset: Any) -> bool | None:
    marked = list(filter(MARK.is_on, normalizers(dataset)))
    if not marked:
        return False
    return any(_SAW_INTEGERS in vars(each) for each in marked) or None


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        compare_with_datasets(module, patcher, MARK, _has_fix)
        return
    if BUG.is_cured:
        for name, fit in (("TorchNormalizer", _fit), ("GroupNormalizer", _fit), ("EncoderNormalizer", _fit_encoder)):
            patcher.wrap(patcher.expect(module, name), "fit", fit)
    patcher.wrap(patcher.expect(module, "TorchNormalizer"), "transform", _transform, expects=["y"])
