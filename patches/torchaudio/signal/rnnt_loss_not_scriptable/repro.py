"""Script the transducer loss, save it, and compare the saved one with Python's."""

from compatshim.kit.repro import require, skip
from compatshim.patches.torchaudio._toy import require_torchscript
import torch
import io
import torchaudio

require_torchscript()
if not torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
    skip("torchaudio's native library does not load here")

loss = torchaudio.functional.rnnt_loss
torch.jit.save(torch.jit.script(loss), file := io.BytesIO())
batch = torch.rand(1, 3, 2, 4), torch.tensor([[1]]).int(), torch.tensor([3]).int(), torch.tensor([1]).int()
saved = torch.jit.load(io.BytesIO(file.getvalue()))
require(saved(*batch, -1, -1.0, "mean", True) == loss(*batch), "the saved loss differs")
