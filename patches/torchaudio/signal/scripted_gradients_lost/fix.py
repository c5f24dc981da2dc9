"""Adds zeros to the operators' output, which carry the gradient of what they compute."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import conv1d, pad

from compatshim import Bug, NotNeeded, Patcher

from .._scriptable import convolved, replace_function, striking_when_scripted, zeros_with_gradient
from .._transducer import replace_in_torchscript

BUG = Bug(__name__)


def _weighted_past(signal: Tensor, coeffs: Tensor) -> Tensor:
    return conv1d(pad(signal, (coeffs.size(1) - 1, 0)), coeffs.flip(1)[:, None], groups=coeffs.size(0))


def _impulse_response(a_coeffs: Tensor, length: int) -> Tensor:
    """Of the recursion alone."""
    delay = a_coeffs.size(1) - 1
    impulse = pad(1 / a_coeffs[None, :, :1], (0, length - 1)).contiguous()
    response = impulse.new_zeros([1, a_coeffs.size(0), delay + length])
    torch.ops.torchaudio._lfilter_core_loop(impulse, (a_coeffs / a_coeffs[:, :1]).flip(1).contiguous(), response)
    return response[..., delay:]


# A trace would keep only the branch that its example took.
@torch.jit.script_if_tracing  # type: ignore[untyped-decorator]
def _with_gradient(output: Tensor, waveform: Tensor, a_coeffs: Tensor, b_coeffs: Tensor) -> Tensor:
    """The output balances the filter's equation, so it moves by the recursion's response to any imbalance."""
    if torch.is_grad_enabled() and (waveform.requires_grad or a_coeffs.requires_grad or b_coeffs.requires_grad):
        output = output.detach()
        imbalance = _weighted_past(waveform, b_coeffs) - _weighted_past(output, a_coeffs)
        response = _impulse_response(a_coeffs.detach(), output.size(-1))
        output = output + zeros_with_gradient(convolved(imbalance, response))
    return output


def _differentiable(original: Any) -> Any:
    def in_torchscript(waveform: Tensor, a_coeffs: Tensor, b_coeffs: Tensor) -> Tensor:
        return _with_gradient(original(waveform, a_coeffs, b_coeffs), waveform, a_coeffs, b_coeffs)

    def _lfilter(waveform: Tensor, a_coeffs: Tensor, b_coeffs: Tensor) -> Tensor:
        if not torch.jit.is_tracing():
            return original(waveform, a_coeffs, b_coeffs)
        BUG.strikes()
        return in_torchscript(waveform, a_coeffs, b_coeffs)

    vars(_lfilter)["__prepare_scriptable__"] = striking_when_scripted(BUG, in_torchscript)
    return _lfilter


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module._lfilter_core_loop is module._lfilter_core_generic_loop:
        raise NotNeeded("this torchaudio runs without its native library")
    replace_function(patcher, module, "_lfilter", _differentiable)


def mend_loss(module: ModuleType, patcher: Patcher) -> None:
    replace_in_torchscript(patcher, patcher.expect(module, "RnntLoss"), "ts_apply")
