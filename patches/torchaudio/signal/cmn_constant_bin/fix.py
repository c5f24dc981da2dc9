"""Computes again, with a floor under the variance, each bin that lost its values."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import may_have_any, striking_where

from .._scriptable import replace_function

_note = striking_where(Bug(__name__))


def _flooring(original: Any) -> Any:
    def sliding_window_cmn(
        specgram: Tensor,
        cmn_window: int = 600,
        min_cmn_window: int = 100,
        center: bool = False,
        norm_vars: bool = False,
    ) -> Tensor:
        result = original(specgram, cmn_window, min_cmn_window, center, norm_vars)
        if not norm_vars:
            return result
        normalized = result.reshape(specgram.shape)  # it drops the axis of a single frame
        is_lost = specgram.isfinite().all(-2, keepdim=True) & ~normalized.isfinite().all(-2, keepdim=True)
        if not torch.jit.is_scripting():
            _note(is_lost)
            if not may_have_any(is_lost):
                return result
        wide = specgram.float() if specgram.is_mps else specgram.double()
        wide = wide - wide[..., :1, :]  # a constant bin is then exactly zero
        powers = torch.stack([wide, wide**2])
        means = powers - original(powers, cmn_window, min_cmn_window, center, False)
        floored = (wide - means[0]) * (means[1] - means[0] ** 2).clamp(min=1e-10).rsqrt()
        return torch.where(is_lost, floored.to(result.dtype), normalized).reshape(result.shape)

    return sliding_window_cmn


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "sliding_window_cmn", _flooring)
