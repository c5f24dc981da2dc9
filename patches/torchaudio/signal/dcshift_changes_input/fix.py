"""Hands dcshift a copy, where it would write into its input."""

from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._scriptable import replace_function

BUG = Bug(__name__)


def _copying(original: Any) -> Any:
    def dcshift(waveform: Tensor, shift: float, limiter_gain: Optional[float] = None) -> Tensor:
        if limiter_gain is not None:
            if not torch.jit.is_scripting():
                BUG.strikes()
            waveform = waveform.clone()
        return original(waveform, shift, limiter_gain)

    return dcshift


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "dcshift", _copying)
