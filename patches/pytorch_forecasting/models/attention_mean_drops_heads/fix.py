"""Scales the attention up while it is interpreted, so that only padding lies under upstream's threshold."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)
_THRESHOLD = 1e-5
_FACTOR = 2.0**40


def _by_sample(change: Any, attention: Any, lengths: Any) -> Any:
    """`change(attention, is_real)`. Batches of unequal widths reach it as a list of samples."""
    if isinstance(attention, (list, tuple)):
        return [_by_sample(change, each, length) for each, length in zip(attention, lengths)]
    steps = torch.arange(attention.shape[-1], device=attention.device)
    return change(attention, steps < lengths.to(attention.device)[..., None, None, None])


def _lifted(attention: Any, is_real: Any) -> Any:
    scaled = attention.to(torch.promote_types(attention.dtype, torch.float32)) * _FACTOR
    return torch.where(is_real, scaled.clamp_min(2 * _THRESHOLD), 0)


def _interpret(
    original: Any, model: Any, /, out: Any, reduction: str = "none", attention_prediction_horizon: int = 0
) -> Any:
    horizon = attention_prediction_horizon

    def is_dropped(attention: Any, is_real: Any) -> bool:
        is_small = ((attention < _THRESHOLD) & is_real)[..., horizon, :, :]
        return bool((is_small if reduction == "mean" else is_small.any(-2) & ~is_small.all(-2)).any())

    lengths = {
        "encoder_attention": out["encoder_lengths"],
        "decoder_attention": out["decoder_lengths"].clamp_max(horizon),
    }
    found = [_by_sample(is_dropped, out[name], lengths[name]) for name in lengths]
    if not any(any(each) if isinstance(each, list) else each for each in found):
        return original(model, out, reduction, horizon)
    BUG.strikes()
    lifted = {name: _by_sample(_lifted, out[name], lengths[name]) for name in lengths}
    result = original(model, {**dict(out.items()), **lifted}, reduction, horizon)
    attention = result["attention"] if reduction == "none" else result["attention"] / _FACTOR  # the first is normalised
    return {**result, "attention": attention.to(out["encoder_attention"][0].dtype)}


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (model := defined_in(module, patcher, "TemporalFusionTransformer")) is not None:
        patcher.wrap(
            model, "interpret_output", _interpret, expects=["out", "reduction", "attention_prediction_horizon"]
        )
