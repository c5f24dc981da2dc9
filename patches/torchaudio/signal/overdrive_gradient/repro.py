"""Compare the gradient of a clip plus its overdrive with finite differences."""

from compatshim.kit.repro import require, skip
import torch
import torchaudio

if not torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
    skip("torchaudio's native library does not load here")

wave = (torch.arange(12.0).sin() / 20).double().requires_grad_()
is_right = torch.autograd.gradcheck(lambda x: x + torchaudio.functional.overdrive(x), wave, raise_exception=False)
require(is_right, "the gradient is not that of the output")
