"""Ask for frequency masks of up to 27 of 80 bins, and time masks of up to 5%."""

from compatshim.kit.repro import require, skip
import torch
import torchaudio.transforms as T

if not hasattr(T, "SpecAugment"):
    skip("this torchaudio has no SpecAugment")

torch.manual_seed(0)
masked = T.SpecAugment(0, 10, 1, 27, p=0.05, zero_masking=True)(torch.ones(50, 80, 4))
widest = (masked[..., 0] == 0).sum(-1).max()
require(widest > 20, f"the widest of 50 frequency masks has {widest} bins")
