"""Corrects a resampled length that float32 has put off by a whole sample or more. Less than that is only rounding."""

import math
from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from ..._compiled import replace_method
from .._scriptable import is_2_0, replace_function

BUG = Bug(__name__)
_note = striking_where(BUG)


def _cutting(original: Any) -> Any:
    def _apply_sinc_resample_kernel(
        waveform: Tensor, orig_freq: int, new_freq: int, gcd: int, kernel: Tensor, width: int
    ) -> Tensor:
        given, made = int(orig_freq) // gcd, int(new_freq) // gcd
        scaled = made * waveform.size(-1)
        if isinstance(scaled, int) and scaled > given * 16777216:  # float32 counts so far. A traced size is no int
            rounded = int(torch.tensor(scaled / given, device="cpu").ceil())
            if abs(rounded * given - scaled) >= given:
                if not torch.jit.is_scripting():
                    BUG.strikes()
                # It uses new_freq only to cut the result, so a higher one leaves that to us.
                return original(waveform, orig_freq, 2 * new_freq, gcd, kernel, width)[..., : -(-scaled // given)]
        return original(waveform, orig_freq, new_freq, gcd, kernel, width)

    return _apply_sinc_resample_kernel


def _counted(lengths: Optional[Tensor], given: int, made: int, before: Tensor, after: Tensor) -> Optional[Tensor]:
    if lengths is None:
        return None
    rounded = (lengths * made / given).ceil().to(lengths.dtype)
    if lengths.is_floating_point():
        return rounded
    scaled = lengths.long() * made
    counts = torch.where((rounded.long() * given - scaled).abs() < given, rounded.long(), (scaled + given - 1) // given)
    counts = counts.masked_fill(lengths.long() == before.size(-1), after.size(-1)).to(lengths.dtype)
    if not torch.jit.is_scripting():
        _note(counts != rounded)
    return counts


def _counting(original: Any) -> Any:
    def speed(
        waveform: Tensor, orig_freq: int, factor: float, lengths: Optional[Tensor] = None
    ) -> tuple[Tensor, Optional[Tensor]]:
        resampled = original(waveform, orig_freq, factor, None)[0]
        given, made = int(factor * orig_freq), int(orig_freq)
        gcd = math.gcd(given, made)
        return resampled, _counted(lengths, given // gcd, made // gcd, waveform, resampled)

    return speed


def _counting_method(original: Any) -> Any:
    def forward(self: Any, waveform: Tensor, lengths: Optional[Tensor] = None) -> tuple[Tensor, Optional[Tensor]]:
        resampled = self.resampler(waveform) if torch.jit.is_scripting() else original(self, waveform)[0]
        return resampled, _counted(lengths, self.source_sample_rate, self.target_sample_rate, waveform, resampled)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not is_2_0(module):  # that one cuts in double precision
        replace_function(patcher, module, "_apply_sinc_resample_kernel", _cutting)
    replace_function(patcher, module, "speed", _counting)


def apply_to_transform(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.Speed, "forward", _counting_method)
