"""Undo the pre-emphasis of a slow wave whose peak is 3."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import deemphasis, preemphasis

wave = 3 * torch.sin(torch.arange(400) / 20)
restored = deemphasis(preemphasis(wave))
require(torch.allclose(restored, wave, atol=1e-3), f"a peak of 3 comes back as {restored.max()}")
