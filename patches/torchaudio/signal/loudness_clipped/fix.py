"""Scales the signal down for the two filters of `loudness`, and up again after them."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from .._scriptable import headroom, replace_function

_note = striking_where(Bug(__name__))


def _shelf(original: Any) -> Any:
    def treble_biquad(
        waveform: Tensor, sample_rate: int, gain: float, central_freq: float = 3000.0, Q: float = 0.707
    ) -> Tensor:
        room = headroom(waveform, 8.0)
        filtered = original(waveform / room, sample_rate, gain, central_freq, Q) * room
        if not torch.jit.is_scripting():
            _note(filtered.abs() > 1)
        return filtered

    return treble_biquad


def _high_pass(original: Any) -> Any:
    def highpass_biquad(waveform: Tensor, sample_rate: int, cutoff_freq: float, Q: float = 0.707) -> Tensor:
        room = headroom(waveform, 8.0)
        filtered = original(waveform / room, sample_rate, cutoff_freq, Q) * room
        if not torch.jit.is_scripting():
            _note(filtered.abs() > 1)
        return filtered

    return highpass_biquad


def apply(module: ModuleType, patcher: Patcher) -> None:
    # This module imports them for loudness alone. The public filters go on clipping, as documented.
    replace_function(patcher, module, "treble_biquad", _shelf)
    replace_function(patcher, module, "highpass_biquad", _high_pass)
