"""Mixes in another noise where it is silent, so that the gradient stays finite, and keeps the clean clip there."""

from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from .._scriptable import replace_function

_note = striking_where(Bug(__name__))


def _mixing(original: Any) -> Any:
    def add_noise(waveform: Tensor, noise: Tensor, snr: Tensor, lengths: Optional[Tensor] = None) -> Tensor:
        if noise.dim() != snr.dim() + 1 or (lengths is not None and lengths.dim() != snr.dim()):
            return original(waveform, noise, snr, lengths)  # it raises
        is_heard = noise != 0
        if lengths is not None:
            is_heard = is_heard & (torch.arange(noise.size(-1), device=lengths.device) < lengths.unsqueeze(-1))
        is_silent = ~is_heard.any(-1, keepdim=True)
        if not torch.jit.is_scripting():
            _note(is_silent)
        return torch.where(is_silent, waveform, original(waveform, noise + is_silent, snr, lengths))

    return add_noise


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "add_noise", _mixing)
