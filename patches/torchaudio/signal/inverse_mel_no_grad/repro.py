"""Invert a mel spectrogram under no_grad."""

from compatshim.kit.repro import require
import torch
from torchaudio.transforms import InverseMelScale

torch.manual_seed(0)
inverse = InverseMelScale(9, n_mels=2)
with torch.no_grad():
    mel = inverse.fb.T @ inverse(torch.ones(2, 3))
require(torch.allclose(mel, torch.ones(2, 3), atol=0.05), f"ones come back as {mel}")
