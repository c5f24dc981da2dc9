"""Looks for the voice with silence in place of the samples that are not finite."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._vad import Settings, around_vad

BUG = Bug(__name__)


def _trimming(original: Any) -> Any:
    def trim(waveform: Tensor, settings: Settings) -> Tensor:
        kept = original(waveform, *settings)
        if waveform.isfinite().all():
            return kept
        count = original(waveform.nan_to_num(0.0, 0.0, 0.0), *settings).size(-1)
        if count == kept.size(-1):
            return kept
        if not torch.jit.is_scripting():
            BUG.strikes()
        return waveform[..., waveform.size(-1) - count :]

    return trim


def apply(module: ModuleType, patcher: Patcher) -> None:
    around_vad(patcher, module, _trimming)
