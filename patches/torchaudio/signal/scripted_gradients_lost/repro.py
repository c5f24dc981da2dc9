"""Trace a clip plus its filtered self, and compare the gradient with Python's."""

from compatshim.kit.repro import require, skip
from compatshim.patches.torchaudio._toy import require_torchscript
import torch
import torchaudio

require_torchscript()
if not torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
    skip("torchaudio's native library does not load here")


def echo(wave: torch.Tensor) -> torch.Tensor:
    return wave + torchaudio.functional.lfilter(wave, torch.tensor([1, -0.5]), torch.tensor([0.5, 0.2]))


wave = (torch.arange(12.0).sin() / 20).requires_grad_()
traced = torch.jit.trace(echo, wave, check_trace=False)
(found,), (expected,) = (torch.autograd.grad(call(wave).sum(), wave) for call in (traced, echo))
require(found.allclose(expected, atol=1e-5), "the gradient is not Python's")
