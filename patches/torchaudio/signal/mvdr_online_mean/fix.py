"""Weighs each chunk's covariance by the sum of its mask."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from ..._compiled import replace_method

_note = striking_where(Bug(__name__))


def _mean(earlier: Tensor, earlier_weight: Tensor, latest: Tensor, mask: Tensor) -> Tensor:
    weight = mask.sum(dim=-1)
    total = earlier_weight + weight
    if not torch.jit.is_scripting():
        _note((total == 0) | ((weight != 0) & (weight != 1)))
    total = total.masked_fill(total == 0, 1)  # a frequency that no mask has let through yet
    return earlier * (earlier_weight / total)[..., None, None] + latest * (weight / total)[..., None, None]


def _speech(original: Any) -> Any:
    def _get_updated_psd_speech(self: Any, psd_s: Tensor, mask_s: Tensor) -> Tensor:
        return _mean(self.psd_s, self.mask_sum_s, psd_s, mask_s)

    return _get_updated_psd_speech


def _noise(original: Any) -> Any:
    def _get_updated_psd_noise(self: Any, psd_n: Tensor, mask_n: Tensor) -> Tensor:
        return _mean(self.psd_n, self.mask_sum_n, psd_n, mask_n)

    return _get_updated_psd_noise


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.MVDR, "_get_updated_psd_speech", _speech)
    replace_method(patcher, module.MVDR, "_get_updated_psd_noise", _noise)
