"""Returns nothing where `vad` finds no voice."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._vad import Settings, around_vad, padded, reach

BUG = Bug(__name__)


def _trimming(original: Any) -> Any:
    def trim(waveform: Tensor, settings: Settings) -> Tensor:
        back, step = reach(settings)
        count = original(padded(waveform, back + step), *settings).size(-1)
        if count > back + step:
            count -= back + step
        elif count >= back:
            if not torch.jit.is_scripting():
                BUG.strikes()
            count = 0
        return waveform[..., max(waveform.size(-1) - count, 0) :]

    return trim


def apply(module: ModuleType, patcher: Patcher) -> None:
    around_vad(patcher, module, _trimming)
