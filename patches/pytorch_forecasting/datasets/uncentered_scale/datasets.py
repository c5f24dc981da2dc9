"""What an unusable scale means for a whole dataset.

A TorchNormalizer keeps the scale that it was fitted with, so unpatched code computes the same from it. An
EncoderNormalizer is fitted again on each sample, and so needs the patch if any sample has such a mean. A model needs it
with either, because its weights may meet a dataset that is built anew.
"""

from __future__ import annotations

import copy
from typing import Any

import numpy as np
import pandas as pd

from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

from .. import SCALE_WITH_BUG
from .._inputs import is_normalizer, scalers_name

MARK = Mark("pytorch_forecasting.uncentered_scale")
UNUSABLE = 1e-7
"""The library itself warns of a scale below this."""


def scales_by_center(normalizer: Any) -> bool:
    return not normalizer.center and normalizer.method != "identity"


def _affected(dataset: Any) -> dict[str, Any]:
    """The normalisers by column. A GroupNormalizer, which the fix leaves alone, has no scale_."""
    found = {**getattr(dataset, scalers_name(dataset)), **dict(zip(dataset.target_names, dataset.target_normalizers))}
    fitted = {name: each for name, each in found.items() if is_normalizer(each) and "scale_" in vars(each)}
    return {name: each for name, each in fitted.items() if scales_by_center(each)}


def _is_by_sample(normalizer: Any) -> bool:
    return is_normalizer(normalizer, "EncoderNormalizer")


def _has_unusable_sample(dataset: Any, tensors: Any, name: str, normalizer: Any) -> bool:
    """Whether some stretch of a series that is long enough for a sample has an unusable mean, or median."""
    if name in dataset.target_names:
        raw = tensors["target"][dataset.target_names.index(name)]
    elif name in dataset.reals:
        raw = tensors["reals"][:, dataset.reals.index(name)]
    else:
        return False
    excess = pd.Series(normalizer.preprocess(raw.double()).numpy() - UNUSABLE)
    fill = (dataset.constant_fill_strategy or {}).get(name, 1) if dataset.allow_missing_timesteps else 1
    if fill < UNUSABLE or (excess > 0).all():
        return bool(fill < UNUSABLE)
    excess = np.sign(excess) if normalizer.method == "robust" else excess
    length = max(1, min(dataset.min_encoder_length, np.min(normalizer.max_length or np.iinfo(int).max)))
    groups = tensors["groups"].unique(dim=0, return_inverse=True)[1].numpy()
    sums = excess.groupby(groups).cumsum()
    highest_earlier = (sums - excess).groupby(groups).cummax().groupby(groups).shift(length - 1)
    return bool((sums <= highest_earlier).any())


def to_tensors(original: Any, dataset: Any, /, data: Any) -> Any:
    tensors = original(dataset, data)
    for name, normalizer in _affected(dataset).items():
        can_need = _is_by_sample(normalizer) and MARK.was_fitted_with(normalizer)
        if can_need and (MARK.is_on(normalizer) or _has_unusable_sample(dataset, tensors, name, normalizer)):
            MARK.require(normalizer)
    return tensors


def _is_corrected(normalizer: Any) -> bool:
    return MARK.is_on(normalizer) if _is_by_sample(normalizer) else SCALE_WITH_BUG in vars(normalizer)


def is_needed(dataset: Any) -> bool:
    return any(map(_is_corrected, _affected(dataset).values()))


def normalizer_with_bug(mark: Mark, normalizer: Any) -> Any:
    if not _is_corrected(normalizer):
        return normalizer
    mark.take_off(twin := stand_in(normalizer))
    if SCALE_WITH_BUG in vars(twin):
        twin.scale_ = vars(twin).pop(SCALE_WITH_BUG)
    return twin


def has_bug(dataset: Any) -> bool:
    def shows(name: str, normalizer: Any) -> bool:
        if _is_by_sample(normalizer):
            return _has_unusable_sample(dataset, dataset.data, name, normalizer)
        return bool((np.asarray(normalizer.scale_) < UNUSABLE).any())

    return any(shows(name, each) for name, each in _affected(dataset).items() if not MARK.was_fitted_with(each))


def with_bug(dataset: Any) -> Any:
    corrected = list(filter(_is_corrected, _affected(dataset).values()))
    if not corrected:
        return dataset
    reals, fills, twins = dataset.data["reals"].clone(), dict(dataset.encoded_constant_fill_strategy), {}
    for normalizer in corrected:
        twins[id(normalizer)] = twin = normalizer_with_bug(MARK, normalizer)
        if not _is_by_sample(normalizer):
            factor = np.divide(normalizer.scale_, twin.scale_).item()
            for column, name in enumerate(dataset.reals):
                if dataset.get_transformer(name) is normalizer:
                    reals[:, column] *= factor
                    fills.update({name: fills[name] * factor} if name in fills else {})
    # The copies get the twins in place of the corrected normalisers.
    replaced = {
        name: copy.deepcopy(getattr(dataset, name), dict(twins))
        for name in ("target_normalizer", scalers_name(dataset))
    }
    return stand_in(dataset, data={**dataset.data, "reals": reals}, encoded_constant_fill_strategy=fills, **replaced)
