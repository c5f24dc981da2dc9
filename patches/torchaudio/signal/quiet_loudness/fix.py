"""Turns the NaN of a signal that is too quiet into the level of the gate."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from .._scriptable import replace_function

_note = striking_where(Bug(__name__))


def _gated(original: Any) -> Any:
    def loudness(waveform: Tensor, sample_rate: int) -> Tensor:
        level = original(waveform, sample_rate)
        is_too_quiet = level.isnan() & waveform.isfinite().all(-1).all(-1)
        if not torch.jit.is_scripting():
            _note(is_too_quiet)
        if waveform.requires_grad:  # the NaN would still reach the gradient
            audible = torch.arange(waveform.size(-1), device=waveform.device).cos().to(waveform.dtype) / 10
            level = original(torch.where(is_too_quiet.unsqueeze(-1).unsqueeze(-1), audible, waveform), sample_rate)
        return level.masked_fill(is_too_quiet, -70.0)

    return loudness


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "loudness", _gated)
