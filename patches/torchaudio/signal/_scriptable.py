"""For fixes that take the place of a function which TorchScript, torch.compile and tracers must still understand.

TorchScript compiles the functions that take tensors, so they keep to what it understands.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._compiled import forget_compiled_functions, importable_as


def replace_function(patcher: Patcher, module: ModuleType, name: str, make: Callable[[Any], Any]) -> None:
    """`make(original)` returns a function of the same name and signature."""

    def documented(original: Any) -> Any:
        function = importable_as(make(original), module.__name__)
        function.__doc__ = original.__doc__
        return function

    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)
    patcher.replace(module, name, documented)


def striking_when_scripted(bug: Bug, function: Any) -> Callable[[], Any]:
    """A `__prepare_scriptable__` that has `function` compiled. It strikes, which scripted code can't."""

    def prepare() -> Any:
        bug.strikes()
        return function

    return prepare


def is_2_0(functional: ModuleType) -> bool:
    """Whether this is torchaudio 2.0's `functional.functional`. The package has no version yet as that loads."""
    return hasattr(functional, "compute_kaldi_pitch")


def headroom(waveform: Tensor, gain: float) -> Tensor:
    """A divisor that keeps a filter of at most this gain within [-1, 1]. A power of 2 changes no digit."""
    peak = waveform.detach().nan_to_num(0.0, 0.0, 0.0).abs().amax(-1, keepdim=True)
    return torch.pow(2.0, torch.ceil(torch.log2(peak * gain))).clamp(min=1)  # on a GPU, exp2 compiles at run time


def zeros_with_gradient(values: Tensor) -> Tensor:
    """Added to a result, they change no value and pass its gradient on to `values`."""
    return (values - values.detach()).nan_to_num()


def convolved(signal: Tensor, response: Tensor) -> Tensor:
    """The signal through a filter that has this impulse response, at its own length."""
    length = signal.size(-1)
    spectrum = torch.fft.rfft(signal, 2 * length) * torch.fft.rfft(response, 2 * length)
    return torch.fft.irfft(spectrum, 2 * length)[..., :length]
