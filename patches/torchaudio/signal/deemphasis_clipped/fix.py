"""Scales the signal down for the filter, and up again after it."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from .._scriptable import headroom, replace_function

_note = striking_where(Bug(__name__))


def _unclipped(original: Any) -> Any:
    def deemphasis(waveform: Tensor, coeff: float = 0.97) -> Tensor:
        room = headroom(waveform, 2 / max(1 - abs(coeff), 1e-6))
        filtered = original(waveform / room, coeff) * room
        if not torch.jit.is_scripting():
            _note(filtered.abs() > 1)
        return filtered

    return deemphasis


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "deemphasis", _unclipped)
