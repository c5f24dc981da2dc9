"""Computes the length of resampled audio in integers."""

import math
from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import is_eager, striking_where

from ..._compiled import replace_method
from .._scriptable import is_2_0, replace_function

BUG = Bug(__name__)
_note = striking_where(BUG)


def _cutting(original: Any) -> Any:
    def _apply_sinc_resample_kernel(
        waveform: Tensor, orig_freq: int, new_freq: int, gcd: int, kernel: Tensor, width: int
    ) -> Tensor:
        given, made = int(orig_freq) // gcd, int(new_freq) // gcd
        length = (made * waveform.size(-1) + given - 1) // given
        if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
            if is_eager():
                if int(torch.tensor(made * waveform.size(-1) / given, device="cpu").ceil()) == length:
                    return original(waveform, orig_freq, new_freq, gcd, kernel, width)
                BUG.strikes()
        # It uses new_freq only to cut the result, so a higher one leaves that to us.
        return original(waveform, orig_freq, 2 * new_freq, gcd, kernel, width)[..., :length]

    return _apply_sinc_resample_kernel


def _scaled(lengths: Optional[Tensor], given: int, made: int) -> Optional[Tensor]:
    if lengths is None:
        return None
    rounded = (lengths * made / given).ceil().to(lengths.dtype)
    if lengths.is_floating_point():
        return rounded
    exact = ((lengths.long() * made + given - 1) // given).to(lengths.dtype)
    if not torch.jit.is_scripting():
        _note(exact != rounded)
    return exact


def _counting(original: Any) -> Any:
    def speed(
        waveform: Tensor, orig_freq: int, factor: float, lengths: Optional[Tensor] = None
    ) -> tuple[Tensor, Optional[Tensor]]:
        given, made = int(factor * orig_freq), int(orig_freq)
        gcd = math.gcd(given, made)
        return original(waveform, orig_freq, factor, None)[0], _scaled(lengths, given // gcd, made // gcd)

    return speed


def _counting_method(original: Any) -> Any:
    def forward(self: Any, waveform: Tensor, lengths: Optional[Tensor] = None) -> tuple[Tensor, Optional[Tensor]]:
        resampled = self.resampler(waveform) if torch.jit.is_scripting() else original(self, waveform)[0]
        return resampled, _scaled(lengths, self.source_sample_rate, self.target_sample_rate)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not is_2_0(module):  # that one cuts in double precision
        replace_function(patcher, module, "_apply_sinc_resample_kernel", _cutting)
    replace_function(patcher, module, "speed", _counting)


def apply_to_transform(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.Speed, "forward", _counting_method)
