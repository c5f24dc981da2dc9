"""Dither a level of a quarter of a step. Dither keeps such a level, on average."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import dither

torch.manual_seed(0)
level = dither(torch.full((1, 4000), 0.25 / 32768)).mean() * 32768
require(abs(level - 0.25) < 0.05, f"0.25 steps became {level}")
