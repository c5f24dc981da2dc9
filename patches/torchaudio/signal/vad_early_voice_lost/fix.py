"""Returns the whole clip where `vad` would start before its beginning."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._vad import Settings, around_vad, padded, reach

BUG = Bug(__name__)


def _trimming(original: Any) -> Any:
    def trim(waveform: Tensor, settings: Settings) -> Tensor:
        pre_trigger_time, noise_reduction_amount = settings[5], settings[9]
        is_mono = waveform.numel() == waveform.size(-1)
        if is_mono and pre_trigger_time <= 0 and noise_reduction_amount > 1:  # the first measurement ends the search
            return original(waveform, *settings)
        back, step = reach(settings)
        count = original(padded(waveform, back + step), *settings).size(-1)
        if count > back + step:
            return waveform[..., waveform.size(-1) + back + step - count :]
        if count == 0:
            return waveform[..., :0]
        if count >= back:
            return original(waveform, *settings)
        if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
            if count < waveform.size(-1):
                BUG.strikes()
        return waveform

    return trim


def apply(module: ModuleType, patcher: Patcher) -> None:
    around_vad(patcher, module, _trimming)
