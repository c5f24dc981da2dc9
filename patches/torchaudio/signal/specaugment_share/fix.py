"""Draws SpecAugment's masks with the share p on the time axis alone."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torchaudio import functional

from compatshim import Bug, Patcher

from ..._compiled import replace_method

BUG = Bug(__name__)


def _sharing(original: Any) -> Any:
    def forward(self: Any, specgram: Tensor) -> Tensor:
        if not torch.jit.is_scripting():
            if self.p == 1 or not self.n_freq_masks or int(specgram.size(-2) * self.p) >= self.freq_mask_param:
                return original(self, specgram)
            BUG.strikes()
        if self.zero_masking:  # noqa: SIM108  # TorchScript allows two types only in this form
            fill = 0.0
        else:
            fill = specgram.mean()
        last = specgram.dim() - 1
        for index in range(self.n_time_masks + self.n_freq_masks):
            is_time = index < self.n_time_masks
            width, axis, p = (
                (self.time_mask_param, last, float(self.p)) if is_time else (self.freq_mask_param, last - 1, 1.0)
            )
            if self.iid_masks is True and last > 1:
                specgram = functional.mask_along_axis_iid(specgram, width, fill, axis, p)
            else:
                specgram = functional.mask_along_axis(specgram, width, fill, axis, p)
        return specgram

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.SpecAugment, "forward", _sharing)
