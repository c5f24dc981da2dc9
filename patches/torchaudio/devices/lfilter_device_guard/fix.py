"""Makes the waveform's GPU the current one while the filter runs.

The IIR kernel is launched on the current device, where it can't reach data that is on another.
"""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from ..._compiled import importable_as
from .._device_guard import (
    CurrentDevice,
    is_on_a_gpu,
    never_compiled_alone,
    prepare,
    striking_off_current_device,
)

_note_device = striking_off_current_device(Bug(__name__))


def _guard(original: Any) -> Any:
    def _lfilter(waveform: Tensor, a_coeffs: Tensor, b_coeffs: Tensor) -> Tensor:
        if not is_on_a_gpu(waveform):  # no early return: TorchScript can't compile one before a `with`
            filtered = original(waveform, a_coeffs, b_coeffs)
        elif torch.jit.is_scripting():
            with CurrentDevice(waveform.get_device()):
                filtered = original(waveform, a_coeffs, b_coeffs)
        else:
            _note_device(waveform.get_device())
            with torch.cuda.device(waveform.get_device()):
                filtered = original(waveform, a_coeffs, b_coeffs)
        return filtered

    return importable_as(never_compiled_alone(_lfilter), "torchaudio.functional.filtering")


def apply(module: ModuleType, patcher: Patcher) -> None:
    prepare(patcher)
    # Every public filter looks this global up when it is called, so aliases and TorchScript get it too.
    patcher.replace(module, "_lfilter", _guard)
