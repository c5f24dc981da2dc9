"""Mask time steps of one spectrogram, five times."""

from compatshim.kit.repro import require
import torch
from torchaudio.transforms import TimeMasking

torch.manual_seed(1)
masked = torch.stack([TimeMasking(10)(torch.ones(20, 30)) for _ in range(5)])
require((masked == masked[:, :1]).all() and (masked == 0).any(), "the masks are no whole time steps")
