"""Copies a batch whose clips can't be viewed as the rows of a matrix."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import is_eager

from .._scriptable import replace_function

BUG = Bug(__name__)


def _has_even_rows(waveform: Tensor) -> bool:
    axes = [(size, stride) for size, stride in zip(waveform.shape[:-1], waveform.stride()) if size > 1]
    return all(outer == size * stride for (_, outer), (size, stride) in zip(axes, axes[1:]))


def _packing(original: Any) -> Any:
    def _apply_sinc_resample_kernel(
        waveform: Tensor, orig_freq: int, new_freq: int, gcd: int, kernel: Tensor, width: int
    ) -> Tensor:
        if waveform.dim() > 2:
            if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
                if is_eager() and not _has_even_rows(waveform):
                    BUG.strikes()
            waveform = waveform.flatten(0, -2).view_as(waveform)
        return original(waveform, orig_freq, new_freq, gcd, kernel, width)

    return _apply_sinc_resample_kernel


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "_apply_sinc_resample_kernel", _packing)
