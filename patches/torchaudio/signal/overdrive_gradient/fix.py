"""Adds zeros to the native loop's output, which carry the gradient of what it computes."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, NotNeeded, Patcher

from .._scriptable import convolved, replace_function, zeros_with_gradient

BUG = Bug(__name__)


def _without_offset(values: Tensor) -> Tensor:
    """The loop's filter, y[n] = x[n] - x[n - 1] + 0.995 y[n - 1], as a convolution."""
    decay = 0.995 ** torch.arange(values.size(-1), dtype=values.dtype, device=values.device)
    return convolved(values, decay - torch.nn.functional.pad(decay, (1, -1)))


def _differentiable(original: Any) -> Any:
    def _overdrive_core_loop_cpu(
        waveform: Tensor, temp: Tensor, last_in: Tensor, last_out: Tensor, output: Tensor
    ) -> None:
        original(waveform.detach(), temp.detach(), last_in, last_out, output)
        if temp.requires_grad:
            if not torch.jit.is_scripting():
                BUG.strikes()
            output.add_(0.5 * zeros_with_gradient(waveform) + 0.75 * _without_offset(zeros_with_gradient(temp)))

    return _overdrive_core_loop_cpu


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module._overdrive_core_loop_cpu is module._overdrive_core_loop_generic:
        raise NotNeeded("this torchaudio runs without its native library")
    replace_function(patcher, module, "_overdrive_core_loop_cpu", _differentiable)
