"""Cuts the resampled audio by a length that the tracer can follow."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._scriptable import replace_function

BUG = Bug(__name__)


def _cutting(original: Any) -> Any:
    def _apply_sinc_resample_kernel(
        waveform: Tensor, orig_freq: int, new_freq: int, gcd: int, kernel: Tensor, width: int
    ) -> Tensor:
        if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
            if torch.jit.is_tracing():
                BUG.strikes()
                given, made = int(orig_freq) // gcd, int(new_freq) // gcd
                # It uses new_freq only to cut the result. With this one, the constant that is traced cuts nothing.
                whole = original(waveform, orig_freq, gcd * 2**35, gcd, kernel, width)
                return whole[..., : (made * waveform.size(-1) + given - 1) // given]
        return original(waveform, orig_freq, new_freq, gcd, kernel, width)

    return _apply_sinc_resample_kernel


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "_apply_sinc_resample_kernel", _cutting)
