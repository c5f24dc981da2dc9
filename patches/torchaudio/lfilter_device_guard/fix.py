from types import ModuleType
from typing import Any

from torch import Tensor

from compatshim import Patcher

from .._device_guard import CurrentDevice, importable_as, prepare


def _guard(original: Any) -> Any:
    def _lfilter(waveform: Tensor, a_coeffs: Tensor, b_coeffs: Tensor) -> Tensor:
        if not waveform.is_cuda:  # no early return: TorchScript can't compile one before a `with`
            filtered = original(waveform, a_coeffs, b_coeffs)
        else:
            with CurrentDevice(waveform.get_device()):
                filtered = original(waveform, a_coeffs, b_coeffs)
        return filtered

    return importable_as(_lfilter, "torchaudio.functional.filtering")


def apply(module: ModuleType, patcher: Patcher) -> None:
    prepare(patcher)
    # Every public filter looks this global up when it is called, so aliases and TorchScript get it too.
    patcher.replace(module, "_lfilter", _guard)
